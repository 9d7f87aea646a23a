import { expect } from 'chai';
import { click, drag, keyboard, needs, pointIn, swipe, touch } from '../support/browser.js';
import { CUBE_OBJ, serve } from '../support/fixtures.js';
import { atRest, detailsOf, frames, partOf, show, until } from '../support/page.js';
import { expectNear } from '../support/pixels.js';

const box = (position, size, more = '') => `<gl-mesh position="${position}" size="${size}" ${more}></gl-mesh>`;
const FLOOR = box('0 0.5 0', '200 1 200');
const START = 'camera-position="0 2.8 0" camera-target="0 2.8 -5"';

async function walkIn(content, attributes = '') {
  const view = await show(
    `<gl-scene ${attributes} camera-controls="walk" move-speed="12" ${START}>${FLOOR}${content}</gl-scene>`,
  );
  view.focus();
  return view;
}

async function hold(view, keys, done) {
  for (const key of keys) await keyboard.down(key);
  await until(() => done(...view.camera.position));
  for (const key of keys) await keyboard.up(key);
  await atRest(view);
  return view.camera.position;
}

describe('walking', () => {
  it('falls to the floor, and then draws no more', async () => {
    const view = await walkIn('', 'camera-position="0 4 0"');
    expect(view.camera.position[1]).to.be.above(2.9);
    await atRest(view);
    expectNear(view.camera.position, [0, 2.8, 0]);
    expect(detailsOf(view, 'camera-change').pop().source).to.equal('script');
    view.eyeHeight = '160cm';
    await until(() => Math.abs(view.camera.position[1] - 2.6) < 1e-6);
  });

  it('starts on the ground, facing the content, when the markup does not place it', async () => {
    const view = await show(`<gl-scene camera-controls="walk">${box('0 3 0', '6 6 6')}</gl-scene>`);
    expect(view.camera.position[1]).to.be.closeTo(1.8, 1e-6);
    expect((await view.pick(50, 50)).point[1]).to.be.closeTo(1.8, 1e-6);
  });

  it('moves level by letters and arrows, only while it has the focus', async () => {
    const view = await walkIn('', 'camera-target="0 0 -5"');
    expectNear((await hold(view, ['w'], (_x, _y, z) => z < -0.5)).slice(0, 2), [0, 2.8]);
    const [x] = await hold(view, ['ArrowLeft'], (across) => across < -0.5);
    document.activeElement.shadowRoot.activeElement.blur();
    await keyboard.press('d', { delay: 50 });
    expect(view.camera.position[0]).to.equal(x);
  });

  it('stops at a wall of a loaded model, slides along it, and passes what has no-collide', async () => {
    const src = await serve({ 'cube.obj': CUBE_OBJ });
    const view = await walkIn(
      `<gl-model src="${src}" position="0 2 -3" scale="150 4 0.02"></gl-model>${box('0 2 -1', '9 4 0.2', 'no-collide')}`,
    );
    await hold(view, ['w'], (_x, _y, z) => z < -2.6);
    const [, y, z] = await hold(view, ['w', 'd'], (x) => x > 2);
    expectNear([y, z], [2.8, -2.69]);
  });

  it('climbs stairs, but not a table, and falls off the end', async () => {
    const stairs = [1, 2, 3, 4].map((step) => box(`0 ${1 + step * 0.1} ${-0.3 * step - 2.5}`, `2 ${step * 0.2} 3`));
    const view = await walkIn(`${stairs.join('')}${box('0 2.2 -4.5', '2 0.8 1')}`);
    expectNear(await hold(view, ['w'], (_x, _y, z) => z < -3.69), [0, 3.6, -3.7]);
    expect((await hold(view, ['d'], (x) => x > 1.5))[1]).to.be.closeTo(2.8, 1e-4);
  });

  it('looks by a drag, by keys and by a locked pointer, and picks at the crosshair', async () => {
    const view = await walkIn(box('0 2.8 -5', '1 1 1', 'id="target"'), 'look-speed="0.5"');
    await drag(view, 20, 0);
    expect(view.camera.orbit.theta).to.be.closeTo(-11, 1e-6);
    expect(view.camera.target[0]).to.be.above(0.5);
    await keyboard.press('Shift+ArrowLeft');
    await atRest(view);
    expectNear([view.camera.orbit.theta, ...view.camera.position], [4, 0, 2.8, 0]);

    view.pointerLock = true;
    await view.drawComplete;
    expect(partOf(view, 'crosshair')).not.to.equal(null);
    await click(view, 3, 3);
    await until(() => document.pointerLockElement);
    view.resetCamera();
    view.jumpCameraToGoal();
    const surface = partOf(view, 'picture');
    surface.dispatchEvent(new MouseEvent('mousemove', { movementX: 20 }));
    expect(view.camera.orbit.theta).to.be.closeTo(-1.5, 1e-6);
    for (const type of ['pointerdown', 'pointerup']) surface.dispatchEvent(new PointerEvent(type, { isPrimary: true }));
    await until(() => detailsOf(view, 'pick').length);
    expect(detailsOf(view, 'pick')[0].element.id).to.equal('target');
    view.pointerLock = false;
    await until(() => !document.pointerLockElement);
  });

  it('has toolbar buttons', async () => {
    const view = await walkIn('', 'hud="toolbar" style="width: 780px; height: 200px"');
    await click(partOf(view, 'move-forward'));
    await atRest(view);
    expectNear(view.camera.position, [0, 2.8, -1.8]);
  });

  it('has a thumb stick for touch', async function () {
    await needs(this, 'touch');
    const view = await walkIn('', 'style="width: 400px; height: 200px"');
    expect(partOf(view, 'stick')).to.equal(null);
    await swipe(view, [300, 50, 300, 50]);
    const thumb = pointIn(partOf(view, 'stick'), 90, 48);
    await touch('start', thumb);
    await until(() => view.camera.position[0] > 1);
    await touch('end', thumb);
    await atRest(view);
    expect(view.camera.position[2]).to.be.closeTo(0, 1e-4);
  });
});

describe('flying', () => {
  it('goes where it looks, through anything, and never falls', async () => {
    const view = await walkIn('', 'camera-controls="fly" camera-position="0 5 0" camera-target="0 0 -5"');
    await frames(3);
    expect(view.camera.position).to.deep.equal([0, 5, 0]);
    const [, y, z] = await hold(view, ['ArrowUp'], (_x, height) => height < 0);
    expect(y - 5).to.be.closeTo(z, 1e-6);
    expect((await hold(view, ['e'], (_x, height) => height > y + 0.5))[2]).to.equal(z);
  });
});
