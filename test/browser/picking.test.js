import { expect } from 'chai';
import { click, keyboard, mouse, pointIn } from '../support/browser.js';
import { CUBE_OBJ, FACING_SQUARE, serve, sphereObj, SQUARE_OBJ } from '../support/fixtures.js';
import { detailsOf, eventsOf, nextEvent, show, showModel, until } from '../support/page.js';
import { expectNear } from '../support/pixels.js';

const TWO_PARTS = {
  'two.obj': `mtllib two.mtl
v -1 -1 0\nv 0 -1 0\nv 0 1 0\nv -1 1 0\nv 1 -1 0\nv 1 0 0\nv 0 0 0
o Door\nusemtl Oak\nf 1 2 3 4
o Step\nusemtl Stone\nf 2 5 6\nf 2 6 7`,
  'two.mtl': 'newmtl Oak\nKd 1 .5 0\nnewmtl Stone\nKd .5 .5 .5',
};

describe('picking', () => {
  it('names the part, the material and the face as the file counts it', async () => {
    const view = await showModel(TWO_PARTS, FACING_SQUARE);
    const door = { element: view, part: 'Door', material: 'Oak', face: 0 };
    expect(await view.pick(5, 10)).to.include(door);
    expect(await view.pick(45, 90)).to.include(door);
    expect(await view.pick(95, 90)).to.include({ part: 'Step', material: 'Stone', face: 1 });
    expect(await view.pick(55, 60)).to.include({ face: 2 });
    expect(await view.pick(75, 25)).to.equal(null);
    expect(await view.pick(-5, 25)).to.equal(null);
  });

  it('gives the point, the normal, the UV and the distance', async () => {
    const pick = await (await showModel({ 'square.obj': SQUARE_OBJ }, FACING_SQUARE)).pick(75, 50);
    expectNear([...pick.point, ...pick.normal, ...pick.uv, pick.distance], [0.5, 0, 0, 0, 0, 1, 0.75, 0.5, 5]);
  });

  it('finds the nearest surface of a large mesh, whose tree is built off the page', async () => {
    const view = await showModel({ 'ball.obj': sphereObj(170) }, 'camera-position="0 0 5"');
    const { x, y } = view.project([0.6, 0, 0.8]);
    expectNear((await view.pick(x, y)).point, [0.6, 0, 0.8], 1e-3);
  });

  it('gives a placed model its own tag and its own space', async () => {
    const src = await serve({ 'cube.obj': CUBE_OBJ });
    const view = await show(`<gl-model-viewer ${FACING_SQUARE}>
      <gl-model src="${src}" position="0.5 0 0" rotation="90 90 0" scale="0.5"></gl-model></gl-model-viewer>`);
    const pick = await view.pick(75, 50);
    expect(pick).to.include({ element: view.firstElementChild, face: 1 });
    expectNear([...pick.point, ...pick.localPoint], [0.5, 0, 0.25, -0.5, 0, 0]);
  });

  it('fires on a click and on Enter, even under a CSS transform', async () => {
    const view = await showModel(
      TWO_PARTS,
      `${FACING_SQUARE} camera-target="0 0 0" style="transform: scale(2); transform-origin: 0 0"`,
    );
    const [picked, missed] = [nextEvent(document, 'pick'), nextEvent(document, 'pick-miss')];
    await click(view, 150, 170);
    expect((await picked).detail.part).to.equal('Step');
    await click(view, 150, 50);
    await missed;
    Object.assign(view, { paused: true, cameraTarget: '-0.5 0 0' });
    await keyboard.press('Enter');
    await until(() => eventsOf(view, 'pick').length === 2);
    expect(detailsOf(view, 'pick')[1].part).to.equal('Door');
  });

  it('fires hover when what is under the pointer changes, if asked', async () => {
    const view = await showModel(TWO_PARTS, `${FACING_SQUARE} track-hover`);
    const parts = () => detailsOf(view, 'hover').map((pick) => pick?.part ?? null);
    for (const [x, y, changes] of [
      [10, 10, 1],
      [20, 20, 1],
      [90, 90, 2],
      [150, 90, 3],
    ]) {
      await mouse.move(...pointIn(view, x, y));
      await until(() => parts().length >= changes);
    }
    expect(parts()).to.deep.equal(['Door', 'Step', null]);
  });
});
