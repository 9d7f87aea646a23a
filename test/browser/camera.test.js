import { expect } from 'chai';
import { page } from '../support/browser.js';
import { CUBE_OBJ, FACING_SQUARE, sphereObj, SQUARE_OBJ } from '../support/fixtures.js';
import { atRest, detailsOf, frames, partOf, showModel, until } from '../support/page.js';
import { expectNear, pictureOf } from '../support/pixels.js';

const showCube = (attributes) => showModel({ 'cube.obj': CUBE_OBJ }, attributes);
const moved = (obj, scale, offset) =>
  obj.replace(
    /^v (.*)/gm,
    (_, terms) =>
      `v ${terms
        .split(' ')
        .map((term) => term * scale + offset)
        .join(' ')}`,
  );

describe('the camera', () => {
  it('just frames the content at 100%, in a wide view and a tall one', async () => {
    const view = await showModel({ 'ball.obj': sphereObj() }, 'camera-orbit="0deg 90deg 100%"');
    expect((await pictureOf(view, { width: 200, height: 100 })).find()).to.include({
      left: 50,
      right: 150,
      top: 0,
      bottom: 100,
    });
    expect((await pictureOf(view, { width: 100, height: 200 })).find()).to.include({
      left: 0,
      right: 100,
      top: 50,
      bottom: 150,
    });
  });

  it('shows a model the same at any size and any distance from the origin', async () => {
    const usual = await pictureOf(await showCube('camera-orbit="30deg 60deg"'));
    for (const [scale, offset] of [
      [1e-5, 0],
      [1e6, 0],
      [1, 5e6],
    ]) {
      const view = await showModel({ 'cube.obj': moved(CUBE_OBJ, scale, offset) }, 'camera-orbit="30deg 60deg"');
      expect((await pictureOf(view)).differenceFrom(usual), `${scale} at ${offset}`).to.be.below(0.1);
      expectNear(view.camera.target, [offset, offset, offset], scale * 1e-3);
    }
  });

  it('reads orbits in any unit, and lets a position override them', async () => {
    const view = await showCube('paused camera-orbit="0.25turn 1.5707963rad 300cm" camera-target="0 1m 0"');
    expectNear(view.camera.position, [3, 1, 0]);
    view.cameraPosition = [0, 5, 4];
    expect(view.camera.position).to.deep.equal([0, 5, 4]);
    expect(view.camera.orbit).to.include({ theta: 0, phi: 45 });
    view.cameraPosition = null;
    view.cameraOrbit = { theta: 180, phi: 90, radius: 2 };
    expectNear(view.camera.position, [0, 1, -2]);
  });

  it('projects as it draws, in perspective and orthographic, and back', async () => {
    const view = await showModel({ 'square.obj': SQUARE_OBJ }, 'paused camera-position="0 0 2" field-of-view="90deg"');
    expect((await pictureOf(view)).find()).to.include({ left: 25, top: 25, width: 50 });
    const { x, y, visible } = view.project([1, 1, 0]);
    expectNear([x, y], [75, 25]);
    expect([visible, view.project([0, 0, 3]).visible, view.project([3, 0, 0]).visible]).to.deep.equal([
      true,
      false,
      false,
    ]);
    expectNear(view.unproject(75, 25), [1, 1, 0]);
    expectNear(view.unproject(50, 50, 7), [0, 0, -5]);

    Object.assign(view, { projection: ' Orthographic ', orthoHeight: '8m' });
    expect((await pictureOf(view)).find().width).to.be.closeTo(25, 1);
    expectNear(view.unproject(100, 0, 1), [4, 4, 1]);
  });

  it('turns with camera-up, and clips at near and far', async () => {
    const view = await showModel({ 'square.obj': SQUARE_OBJ }, `paused ${FACING_SQUARE} camera-up="1 0 0"`);
    expectNear(Object.values(view.project([1, 0, 0])), [50, 0]);
    for (const [near, far, count] of [
      [0, 6, 10_000],
      [5.5, 6, 0],
      [1, 4.5, 0],
    ]) {
      Object.assign(view, { near, far });
      expect((await pictureOf(view)).find().count).to.equal(count);
    }
  });

  it('sees the inside of a solid from within, and when the near plane cuts it', async () => {
    for (const camera of ['camera-position="0 0 0.2"', 'camera-position="0 0 5" near="5"']) {
      expect((await pictureOf(await showCube(camera))).center[3], camera).to.equal(255);
    }
  });

  it('looks straight down without losing the model', async () => {
    const view = await showCube('camera-orbit="0deg 0deg"');
    expect((await view.pick(50, 50)).face).to.equal(2);
  });

  it('eases to a change in the markup, the short way round, and can skip that', async () => {
    const view = await showCube('camera-orbit="10deg"');
    view.cameraOrbit = '350deg';
    expect(view.camera.orbit.theta).to.equal(370);
    await atRest(view);
    expect(view.camera.orbit.theta).to.equal(350);
    expect(new Set(detailsOf(view, 'camera-change').map(({ source }) => source))).to.deep.equal(new Set(['script']));
    view.fieldOfView = 50;
    view.jumpCameraToGoal();
    expect(view.camera.fieldOfView).to.equal(50);
  });

  it('auto-rotates by the clock, which can be set and paused', async () => {
    const view = await showCube('auto-rotate="30" paused time="2"');
    expect(view.camera.orbit.theta).to.equal(60);
    view.paused = false;
    await until(() => view.time > 2.05);
    partOf(view, 'pause').click();
    await view.drawComplete;
    expect(view.paused).to.equal(true);
    expect(view.camera.orbit.theta).to.be.closeTo(view.time * 30, 1e-6);
    view.time = 2;
    expect(view.camera.orbit.theta).to.equal(60);
  });

  it('neither eases nor turns under reduced motion, until the visitor presses play', async () => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    try {
      const view = await showCube('auto-rotate');
      view.cameraOrbit = '40deg';
      await frames(4);
      expect(view.camera.orbit.theta).to.equal(40);
      partOf(view, 'pause').click();
      await until(() => view.camera.orbit.theta > 40);
    } finally {
      await page.emulateMedia({ reducedMotion: null });
    }
  });
});
