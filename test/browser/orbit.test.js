import { expect } from 'chai';
import { click, drag, keyboard, mouse, needs, pointIn, swipe } from '../support/browser.js';
import { CUBE_OBJ } from '../support/fixtures.js';
import { atRest, detailsOf, eventsOf, mount, partOf, showModel, until } from '../support/page.js';
import { expectNear } from '../support/pixels.js';

async function showCube(attributes = '') {
  const style = 'style="width: 400px; height: 270px"';
  const view = await showModel({ 'cube.obj': CUBE_OBJ }, `${attributes} camera-orbit="0deg 90deg 4m" ${style}`);
  mount('<div style="height: 300vh"></div>');
  return view;
}

async function orbitAtRest(view) {
  await atRest(view);
  return view.camera.orbit;
}

describe('orbit controls', () => {
  it('turn with a drag, which is no pick, and a re-render does not undo', async () => {
    const view = await showCube();
    await drag(view, 40, 20);
    expect(await orbitAtRest(view)).to.deep.equal({ theta: -40, phi: 70, radius: 4 });
    expect(detailsOf(view, 'camera-change').pop()).to.deep.equal({ source: 'user' });
    expect([...eventsOf(view, 'pick'), ...eventsOf(view, 'pick-miss')]).to.have.length(0);

    view.setAttribute('camera-orbit', '0 90 400cm');
    expect((await orbitAtRest(view)).theta).to.equal(-40);
    view.resetCamera();
    expect((await orbitAtRest(view)).theta).to.equal(0);
  });

  it('coast after a flick', async () => {
    const view = await showCube();
    const [x, y] = pointIn(view);
    // The events are stamped a frame apart, however long the driver takes over them.
    let now = 0;
    const stamp = (event) => Object.defineProperty(event, 'timeStamp', { value: (now += 16) });
    for (const type of ['pointerdown', 'pointermove', 'pointerup']) view.addEventListener(type, stamp, true);
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x + 24, y, { steps: 3 });
    await mouse.up();
    expect((await orbitAtRest(view)).theta).to.be.within(-140, -40);
  });

  it('pan with the right button, keeping the model under the pointer', async () => {
    const view = await showCube();
    await drag(view, 30, -20, { button: 'right' });
    expectNear(Object.values(view.project([0, 0, 0])), [230, 115], 0.01);
    view.disablePan = true;
    await drag(view, 30, 0, { button: 'right' });
    expectNear(Object.values(view.project([0, 0, 0])), [230, 115], 0.01);
  });

  it('stop at the limits, and come back from them at once', async () => {
    const view = await showCube('min-camera-orbit="-20deg auto 3.5m" max-camera-orbit="auto 100deg auto"');
    await drag(view, 100, -100);
    expect(view.camera.orbit).to.include({ theta: -20, phi: 100 });
    await drag(view, -10, 0);
    await keyboard.press('+');
    expect(await orbitAtRest(view)).to.include({ theta: -10, radius: 3.5 });
  });

  it('leave the wheel to the page until the view is chosen', async () => {
    const view = await showCube();
    await mouse.move(...pointIn(view));
    await mouse.wheel(0, 40);
    await until(() => scrollY === 40);
    expect(view.camera.orbit.radius).to.equal(4);
    await click(view);
    await mouse.wheel(0, 100);
    await until(() => view.camera.orbit.radius > 4.5);
    expect(scrollY).to.equal(40);
  });

  it('obey wheel-zoom, Ctrl and disable-zoom', async () => {
    const view = await showCube();
    const zooms = (options) =>
      !partOf(view, 'picture').dispatchEvent(new WheelEvent('wheel', { deltaY: 10, cancelable: true, ...options }));
    expect([zooms(), zooms({ ctrlKey: true })]).to.deep.equal([false, true]);
    view.wheelZoom = 'always';
    expect(zooms()).to.equal(true);
    view.disableZoom = true;
    expect(zooms()).to.equal(false);
    Object.assign(view, { wheelZoom: 'never', disableZoom: false });
    expect(zooms({ ctrlKey: true })).to.equal(false);
  });

  it('work by keyboard, and are a Tab stop only when there are controls', async () => {
    const view = await showCube();
    const before = view.parentElement.insertBefore(document.createElement('button'), view);
    before.focus();
    await keyboard.press('Tab');
    expect(document.activeElement).to.equal(view);
    for (const key of ['ArrowLeft', 'ArrowDown', '-', 'Shift+ArrowUp']) await keyboard.press(key);
    expect(await orbitAtRest(view)).to.include({ theta: 15, phi: 75 });
    expect(view.camera.orbit.radius).to.be.above(4.5);
    expect(view.camera.target[1]).to.be.below(-0.1);
    expect(scrollY).to.equal(0);
    await keyboard.press('Home');
    expect(await orbitAtRest(view)).to.deep.equal({ theta: 0, phi: 90, radius: 4 });

    view.cameraControls = 'none';
    before.focus();
    await drag(view, 40, 0);
    expect(document.activeElement).not.to.equal(view);
    expect(view.camera.orbit.theta).to.equal(0);
  });

  it('turn and pinch by touch, and leave a vertical swipe to the page until a tap', async function () {
    await needs(this, 'touch');
    const view = await showCube();
    await swipe(view, [100, 100, 160, 100]);
    expect((await orbitAtRest(view)).theta).to.be.closeTo(-60, 0.01);
    await swipe(view, [170, 100, 140, 100], [230, 100, 260, 100]);
    expect((await orbitAtRest(view)).radius).to.be.closeTo(2, 0.01);

    await swipe(view, [100, 200, 100, 140]);
    await until(() => scrollY > 10);
    expect(view.camera.orbit.phi).to.equal(90);

    await swipe(view, [200, 150, 200, 150]);
    await until(() => document.activeElement === view);
    await atRest(view);
    const scrolled = scrollY;
    await swipe(view, [100, 200, 100, 140]);
    expect((await orbitAtRest(view)).phi).to.be.closeTo(150, 0.01);
    expect(scrollY).to.equal(scrolled);
  });

  it('have a toolbar button for all that a drag does', async () => {
    const view = await showCube('hud="toolbar"');
    for (const name of ['turn-right', 'turn-up', 'zoom-in', 'pan-left']) await click(partOf(view, name));
    expect(await orbitAtRest(view)).to.include({ theta: -15, phi: 105 });
    expect(view.camera.orbit.radius).to.be.below(3.5);
    expect(view.project([0, 0, 0]).x).to.be.below(190);
    await click(partOf(view, 'reset'));
    expect(await orbitAtRest(view)).to.deep.equal({ theta: 0, phi: 90, radius: 4 });
    expect(eventsOf(view, 'pick-miss')).to.have.length(0);
  });
});
