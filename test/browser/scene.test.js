import { expect } from 'chai';
import { click, drag, keyboard, mouse, needs, pointIn, swipe } from '../support/browser.js';
import { CUBE_OBJ, release, serve } from '../support/fixtures.js';
import { detailsOf, eventsOf, frames, mount, nextEvent, partOf, show, until } from '../support/page.js';
import { expectColor, expectNear, pictureOf } from '../support/pixels.js';
import {
  BLUE,
  changeAfterLoss,
  CLEAR,
  colorAt,
  FACING,
  flat,
  LIME,
  pixelOf,
  RED,
  showScene,
} from '../support/scenes.js';

describe('<gl-scene>', () => {
  it('shows something when bare, until it has a child', async () => {
    const view = await show('<gl-scene></gl-scene>');
    expect((await pictureOf(view)).find().count).to.be.above(300);
    view.innerHTML = '<gl-group></gl-group>';
    await view.drawComplete;
    expect((await pictureOf(view)).find().count).to.equal(0);
  });

  it('frames its content, holds still while that moves, and makes room for more', async () => {
    const view = await show(`<gl-scene paused>${flat('position="1000 50 0" size="20"')}</gl-scene>`);
    const { camera } = view;
    expectNear(camera.target, [1000, 50, 0]);
    expect((await pictureOf(view)).find().width).to.be.within(50, 90);
    view.firstElementChild.position = '1004 50 0';
    view.insertAdjacentHTML('beforeend', flat('position="1000 55 0"'));
    expect(view.camera).to.deep.equal(camera);
    view.insertAdjacentHTML('beforeend', flat('position="900 50 0"'));
    expect(view.project([900, 50, 0]).visible).to.equal(true);
  });

  it('fires load once, when all inside has settled', async () => {
    const src = await serve({ 'cube.obj': { body: CUBE_OBJ, hold: true } });
    const view = mount(`<gl-scene><gl-model src="${src}"></gl-model><gl-model src="/none.obj"></gl-model></gl-scene>`);
    const loaded = nextEvent(view, 'load');
    await nextEvent(view.lastElementChild, 'error');
    await frames(2);
    expect(eventsOf(view, 'load')).to.have.length(0);
    release(src);
    await loaded;
    await view.drawComplete;
    expect(eventsOf(view, 'load').map(({ target }) => target)).to.deep.equal([view.firstElementChild, view]);
  });

  it('lends its children to a model viewer', async () => {
    const view = await show(
      `<gl-model-viewer ${FACING}><gl-group position="1 0 0">${flat('color="red"')}</gl-group></gl-model-viewer>`,
    );
    expectColor(await colorAt(view, 1), RED);
  });

  it('follows tags that are added, moved to another parent, hidden and removed', async () => {
    const view = await showScene('<gl-group position="1 0 0" rotation="0 0 90" scale="0.5"></gl-group>');
    const [group, mesh] = [view.firstElementChild, document.createElement('gl-mesh')];
    view.append(Object.assign(mesh, { color: 'red', shading: 'unlit', position: [1.5, 0, 0] }));
    expectColor(await colorAt(view, 1.5), RED);
    group.append(mesh);
    expectColor(await colorAt(view, 1, 0.75), RED);
    group.hidden = true;
    expect((await pictureOf(view)).find().count).to.equal(0);
    group.hidden = false;
    expectColor(await colorAt(view, 1, 0.75), RED);
    mesh.remove();
    expect((await pictureOf(view)).find().count).to.equal(0);
  });
});

describe('repeated meshes', () => {
  /** Boxes 0.2 m apart, in rows of 20 that fill the picture, and layer behind layer. */
  const boxes = (count) =>
    Array.from({ length: count }, (_, i) => {
      const position = [(i % 20) * 0.2 - 1.9, (Math.floor(i / 20) % 20) * 0.2 - 1.9, -Math.floor(i / 400)];
      return flat(`size="0.2" position="${position}" color="rgb(${i % 256} ${i >> 8} 7)"`);
    }).join('');

  it('take a few draws, and each keeps its colour, is picked and hides on its own', async () => {
    const view = await showScene(boxes(5000));
    expect(view.stats.drawCalls).to.be.at.most(20);
    expect(view.stats.triangles).to.equal(60_000);
    const [front, second, third] = [210, 610, 1010].map((index) => view.children[index]);
    expectColor(await colorAt(view, 0.1, 0.1), [210, 0, 7], 0);
    expect(await view.pick(...pixelOf(0.1, 0.1))).to.include({ element: front, face: 4 });
    front.hidden = true;
    expectColor(await colorAt(view, 0.1, 0.1), [610 - 512, 2, 7], 0);
    Object.assign(second, { color: 'lime', noPick: true });
    expectColor(await colorAt(view, 0.1, 0.1), LIME);
    expect((await view.pick(...pixelOf(0.1, 0.1))).element).to.equal(third);
    Object.assign(view.lastElementChild, { position: '1.1 1.1 1', color: 'blue' });
    expectColor(await colorAt(view, 1.1, 1.1), BLUE);
    expect(await changeAfterLoss(view)).to.equal(0);
  });

  it('look the same shaded at their corners as at their pixels, in fog and bloom too', async () => {
    const crowd = boxes(400)
      .replaceAll('shading="unlit"', 'rotation="30 40 0"')
      .replaceAll('size="0.2"', 'size="0.12"');
    const view = await show(`<gl-scene paused camera-position="1 1 5" bloom="0.5" fog="linear" fog-end="20">${crowd}
      <gl-light intensity="4"></gl-light></gl-scene>`);
    const atCorners = await pictureOf(view, { width: 300 });
    // Near a lamp, however dim, every pixel is shaded.
    view.insertAdjacentHTML('beforeend', '<gl-light type="point" intensity="1e-6" position="0 9 9"></gl-light>');
    expect((await pictureOf(view, { width: 300 })).differenceFrom(atCorners)).to.be.below(0.15);
    expect(atCorners.find().count).to.be.above(10_000);
    expect(detailsOf(view, 'warning')).to.deep.equal([]);
  });

  it('are culled one by one', async () => {
    const view = await showScene(boxes(1200));
    view.orthoHeight = 1;
    await view.drawComplete;
    expect(view.stats.triangles / 12).to.be.within(3 * 6 * 6, 3 * 8 * 8);
    expect((await pictureOf(view)).find().count).to.equal(100 * 100);
    Object.assign(view, { cameraPosition: '9 0 10', cameraTarget: '9 0 0' });
    await view.drawComplete;
    expect(view.stats.drawCalls).to.equal(0);
  });

  it('stay exact far from the origin', async () => {
    const view =
      await show(`<gl-scene projection="orthographic" ortho-height="4" camera-position="5000000 0 9" camera-target="5000000 0 0">
      ${flat('position="5000000.2 0 0" size="0.16"')}</gl-scene>`);
    expect((await pictureOf(view)).find()).to.include({ left: 53, right: 57 });
  });
});

describe('solid tags', () => {
  const cube = (attributes) => flat(`size="2" face-colors="red lime blue black white black" ${attributes}`);
  const faceAtCenter = async (view) => (await view.pick(50, 50)).face;

  it('let picks through with no-pick, and so does all inside them', async () => {
    const src = await serve({ 'cube.obj': CUBE_OBJ });
    const view = await showScene(
      `<gl-group no-pick position="0 0 2"><gl-model src="${src}"></gl-model></gl-group>${flat('')}`,
    );
    expect((await view.pick(50, 50)).element).to.equal(view.lastElementChild);
    view.firstElementChild.noPick = false;
    expect((await view.pick(50, 50)).element.localName).to.equal('gl-model');
  });

  it('are told of clicks and of the pointer', async () => {
    const view = await showScene(flat('position="-1 0 0"') + flat('position="1 0 0"'), 'track-hover');
    const [left, right] = view.children;
    await mouse.move(...pointIn(view, 25, 50));
    await until(() => eventsOf(left, 'hover').length);
    const picked = nextEvent(right, 'pick');
    await click(view, 75, 50);
    expect((await picked).detail).to.include({ element: right, face: 4 });
    expect(detailsOf(right, 'hover')).to.have.length(1);
  });

  it('spin with the clock', async () => {
    const view = await showScene(cube('spin="0 45 0" rotation="0 -180 0"'), 'time="2"');
    expectColor(await colorAt(view), RED);
    view.time = 6;
    expectColor(await colorAt(view), LIME);
    view.paused = false;
    await until(() => view.time > 6);
    expect(partOf(view, 'pause')).to.not.equal(null);
  });

  it('turn under a drag in place of the camera, until the time is set', async () => {
    const view = await showScene(
      `<gl-group rotation="0 0 90"><gl-group drag-rotate rotation="0 0 -90">${cube('')}</gl-group></gl-group>`,
    );
    const { camera } = view;
    await view.pick(50, 50);
    await drag(view, 33, 0);
    expect(await faceAtCenter(view)).to.equal(1);
    await drag(view, 0, 33);
    expect(await faceAtCenter(view)).to.equal(2);
    expect(view.camera).to.deep.equal(camera);
    expect(eventsOf(view, 'pick')).to.have.length(0);
    view.time = 0;
    expect(await faceAtCenter(view)).to.equal(4);
    view.firstElementChild.position = '1.5 0 0';
    await drag(view, 20, 0);
    expect(view.camera.orbit.theta).to.be.below(-20);
  });

  it('turn under a finger, even up and down', async function () {
    await needs(this, 'touch');
    const view = await showScene(`<gl-group drag-rotate>${cube('')}</gl-group>`);
    await view.pick(50, 50);
    await swipe(view, [50, 50, 50, 83]);
    expect(await faceAtCenter(view)).to.equal(2);
  });

  it('are reached by Tab when they have alt, picked by Enter and turned by the arrows', async () => {
    const view = await showScene(
      flat('alt="Hidden" hidden') + flat('') + cube('alt="A die" drag-rotate position="0 0 -3"'),
    );
    const die = view.lastElementChild;
    view.focus();
    await keyboard.press('Tab');
    expect(document.activeElement).to.equal(die);
    expect([die.role, die.ariaLabel]).to.deep.equal(['button', 'A die']);
    expect(partOf(view, 'focus-ring').offsetWidth).to.equal(50);
    for (let presses = 0; presses < 6; presses++) await keyboard.press('ArrowRight');
    const picked = nextEvent(view, 'pick');
    await keyboard.press('Enter');
    expect((await picked).detail).to.include({ element: die, face: 1 });
    die.alt = null;
    await view.drawComplete;
    expect(die.getAttributeNames()).to.not.include.members(['role', 'tabindex']);
    expectColor(await colorAt(view, 1.5), CLEAR);
  });
});
