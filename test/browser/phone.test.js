import { expect } from 'chai';
import { needs, pointIn, setScreen, swipe, touch } from '../support/browser.js';
import { CUBE_OBJ } from '../support/fixtures.js';
import { atRest, detailsOf, mount, partOf, show, showModel, until } from '../support/page.js';
import { expectColor, expectNear, pictureOf } from '../support/pixels.js';
import { flat, showScene } from '../support/scenes.js';

const FULL_WIDTH = 'style="width: 100%; height: 270px"';
const showCube = (attributes = '') =>
  showModel({ 'cube.obj': CUBE_OBJ }, `${attributes} camera-orbit="0 90 4m" shading="unlit" color="red" ${FULL_WIDTH}`);

async function tap(element) {
  for (const type of ['start', 'end']) await touch(type, pointIn(element));
}

describe('on a phone', () => {
  before(() => setScreen({ width: 390, height: 844, ratio: 3, coarse: true }));
  after(() => setScreen());

  it('a view is drawn in the screen’s own pixels, and follows a turn to landscape', async () => {
    const view = await showCube();
    const canvas = view.shadowRoot.querySelector('canvas');
    expect([canvas.width, canvas.height]).to.deep.equal([1170, 810]);
    expectColor((await pictureOf(view)).center, [255, 0, 0]);
    await setScreen({ width: 600, height: 390, ratio: 3, coarse: true });
    await until(() => canvas.width === 1800);
    await setScreen({ width: 390, height: 844, ratio: 3, coarse: true });
  });

  it('lines and points keep their size in CSS pixels', async () => {
    const line = flat('mode="lines" positions="-2 1 0 2 1 0" color="red"');
    const picture = await pictureOf(
      await showScene(line + flat('mode="points" positions="0 -1 0" point-size="30" color="blue"')),
    );
    expect(picture.find((red, _green, _blue, alpha) => red > 127 && alpha > 127).height).to.be.within(3, 4);
    expect(picture.find((_red, _green, blue, alpha) => blue > 127 && alpha > 127).width).to.be.closeTo(90, 2);
  });

  it('the toolbar fits, with buttons that a finger can hit', async () => {
    const view = await showCube('hud="toolbar"');
    const boxes = [...partOf(view, 'toolbar').children].map((button) => button.getBoundingClientRect());
    expect(boxes.length).to.be.above(10);
    // WCAG 2.5.8
    for (const { left, right, width, height } of boxes) {
      expect([left >= 0, right <= 390, Math.min(width, height) >= 24]).to.deep.equal([true, true, true]);
    }
    expect(document.documentElement.scrollWidth).to.equal(390);
  });

  it('a swipe across turns the model, two fingers zoom it, and a swipe up scrolls the page', async function () {
    await needs(this, 'touch');
    const view = await showCube();
    mount('<div style="height: 2000px"></div>');
    await swipe(view, [100, 100, 160, 100]);
    await swipe(view, [165, 100, 135, 100], [225, 100, 255, 100]);
    await atRest(view);
    expectNear(Object.values(view.camera.orbit), [-60, 90, 2], 0.01);
    expect(visualViewport.scale).to.equal(1);
    await swipe(view, [100, 250, 100, 130]);
    await until(() => scrollY > 50);
    expect(view.camera.orbit.phi).to.equal(90);
    expect(detailsOf(view, 'pick')).to.have.length(0);
  });

  it('a tap picks, and presses a button', async function () {
    await needs(this, 'touch');
    const view = await showCube('hud="toolbar"');
    await tap(view);
    await until(() => detailsOf(view, 'pick').length);
    expectNear(detailsOf(view, 'pick')[0].point, [0, 0, 0.5], 0.01);
    await tap(partOf(view, 'turn-right'));
    await until(() => view.camera.orbit.theta === -15);
    expect(detailsOf(view, 'pick')).to.have.length(1);
  });

  it('a walk shows its thumb stick at once, and one thumb walks while the other looks', async function () {
    await needs(this, 'touch');
    const view =
      await show(`<gl-scene camera-controls="fly" camera-position="0 0 0" camera-target="0 0 -1" ${FULL_WIDTH}>
      <gl-mesh position="0 0 -9"></gl-mesh></gl-scene>`);
    const thumb = pointIn(partOf(view, 'stick'), 48, 8);
    await touch('start', thumb);
    await until(() => view.camera.position[2] < -0.1);
    await touch('start', thumb, [250, 100]);
    for (const x of [270, 290, 310]) await touch('move', thumb, [x, 100]);
    await until(() => view.camera.orbit.theta < -20);
    await touch('end', thumb, [310, 100]);
    await atRest(view);
  });
});
