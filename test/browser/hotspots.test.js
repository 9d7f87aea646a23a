import { expect } from 'chai';
import { cube, pair } from '../support/assemblies.js';
import { click, keyboard } from '../support/browser.js';
import { fetchCount, png, serve } from '../support/fixtures.js';
import { GltfBuilder } from '../support/gltf-builder.js';
import { detailsOf, frames, nextEvent, show, until } from '../support/page.js';
import { expectColor, expectNear, pictureOf } from '../support/pixels.js';
import { flat, pixelOf, showFacing, showScene } from '../support/scenes.js';

const spot = (attributes, content = '') => `<gl-hotspot ${attributes}>${content}</gl-hotspot>`;
const spotsOf = (view) => [...view.querySelectorAll('gl-hotspot')];
const occlusionOf = (view) => spotsOf(view).map((each) => each.hasAttribute('occluded'));
const isShown = (hotspot) => hotspot.getBoundingClientRect().width > 0;

/** Its middle, in the view's pixels. */
function placeOf(hotspot, view) {
  const [own, frame] = [hotspot.getBoundingClientRect(), view.getBoundingClientRect()];
  return [own.x + own.width / 2 - frame.x, own.y + own.height / 2 - frame.y];
}

describe('a hotspot', () => {
  it('is centred on its point, through parents, wrappers and a page’s reset styles', async () => {
    const content = `<style>gl-hotspot { margin: 0; padding: 0; transform: scale(1.5) }</style>
      <gl-group position="1 0 0"><div>${spot('position="0 1 0"', 'Hi')}</div></gl-group>`;
    const view = await showScene(content, 'dir="rtl"');
    const [hotspot] = spotsOf(view);
    expectNear(placeOf(hotspot, view), pixelOf(1, 1), 0.6);
    view.querySelector('gl-group').hidden = true;
    await view.drawComplete;
    expect(isShown(hotspot)).to.equal(false);
  });

  it('is in place in the same frame as the picture', async () => {
    const view = await show(
      `<gl-model-viewer src="${pair().url()}" auto-rotate="400">${spot('position="1 0.5 0"')}</gl-model-viewer>`,
    );
    const [hotspot] = spotsOf(view);
    for (let frame = 0; frame < 5; frame++) {
      await new Promise((resolve) => {
        const check = () => resolve([placeOf(hotspot, view), view.project([1, 0.5, 0])]);
        view.addEventListener('camera-change', check, { once: true });
      }).then(([place, { x, y }]) => expectNear(place, [x, y], 0.2));
    }
  });

  it('is occluded behind what is solid, but not on its surface, behind glass or where a section has opened it', async () => {
    const spots = ['-1 0 0.5', '-1 0 0.495', '-1 0 -0.5', '0 0 -3', '1 0 0'].map((at) => spot(`position="${at}"`));
    const view = await showFacing(pair(), '', spots.join(''));
    expect(occlusionOf(view)).to.deep.equal([false, false, true, false, true]);
    for (const [name, value, expected] of [
      ['section', 'z 50%', [false, false, true, false, false]],
      ['hiddenParts', 'Left', [false, false, false, false, true]],
      ['opacity', 0.2, [false, false, false, false, false]],
      ['cameraPosition', '0 0 -10', [true, true, false, false, true]],
    ]) {
      view[name] = value;
      await view.drawComplete;
      expect(occlusionOf(view), name).to.deep.equal(expected);
      view[name] = null;
    }
  });

  it('finds out that it is hidden while the model turns, and lets clicks through then', async () => {
    const view = await show(
      `<gl-model-viewer src="${pair().url()}" auto-rotate="90">${spot('position="1 0 0.5"')}</gl-model-viewer>`,
    );
    const [hotspot] = spotsOf(view);
    await until(() => hotspot.hasAttribute('occluded'));
    expect(getComputedStyle(hotspot).pointerEvents).to.equal('none');
    await until(() => !hotspot.hasAttribute('occluded'));
  });

  it('follows a part through an animation and an explosion, and goes when the part is hidden', async () => {
    const view = await showFacing(
      pair(),
      'autoplay time="0.5"',
      spot('follow="Right" position="1 0.5 0.5"') + spot('follow="Left"'),
    );
    const [onRight, onLeft] = spotsOf(view);
    expectNear([...placeOf(onRight, view), ...placeOf(onLeft, view)], [...pixelOf(1, 1), ...pixelOf(-1, 0)], 0.6);
    Object.assign(view, { time: 0, explode: 0.5, hiddenParts: 'Left' });
    await view.drawComplete;
    expectNear(placeOf(onRight, view), pixelOf(1.5, 0.5), 0.6);
    expect(isShown(onLeft)).to.equal(false);
  });

  it('follows the nearest vertex of a part that bends', async () => {
    const file = new GltfBuilder();
    const lifted = cube().POSITION.map((term, at) => (at % 3 === 1 && term > 0 ? 1 : 0));
    const node = file.meshNode({ ...cube(), targets: [{ POSITION: lifted }] }, { name: 'Dough' });
    file.animation('Rise', [{ node, path: 'weights', times: [0, 2], values: [0, 2] }]);
    const spots = spot('follow="Dough" position="0.4 0.5 0.5"') + spot('follow="Dough" position="0.4 -0.5 0.5"');
    const view = await showFacing(file, 'autoplay time="1"', spots);
    expectNear(
      spotsOf(view).flatMap((each) => placeOf(each, view)),
      [...pixelOf(0.4, 1.5), ...pixelOf(0.4, -0.5)],
      0.6,
    );
  });

  it('flies the camera on a click or Enter, each time, and a reset comes back', async () => {
    const flight = 'position="0 0.5 0" camera-orbit="90deg auto 6m" camera-target="0 0.5 0"';
    const view = await show(`<gl-model-viewer src="${pair().url()}" paused>${spot(flight)}</gl-model-viewer>`);
    const [hotspot] = spotsOf(view);
    const home = view.camera.position;
    for (const choose of [() => click(hotspot), () => keyboard.press('Enter')]) {
      await choose();
      const { orbit, target } = view.camera;
      expectNear([...Object.values(orbit), ...target], [90, 75, 6, 0, 0.5, 0]);
      view.resetCamera();
      expectNear(view.camera.position, home);
      await view.drawComplete;
    }
    expect([hotspot.role, detailsOf(view, 'pick').length]).to.deep.equal(['button', 0]);
  });

  it('shows at the edge when the keyboard reaches it outside the picture, and leaves a page’s own control the focus', async () => {
    const view = await showScene(
      flat('') + spot('position="9 0 0"', 'Far') + spot('position="0 1 0"', '<button>Buy</button>'),
    );
    const [far, own] = spotsOf(view);
    expect([isShown(far), far.hasAttribute('offscreen'), own.tabIndex]).to.deep.equal([false, true, -1]);
    view.focus();
    await keyboard.press('Tab');
    expect([document.activeElement, isShown(far), view.scrollLeft]).to.deep.equal([far, true, 0]);
    expect(placeOf(far, view)[0]).to.be.within(60, 100);
  });

  it('opens a page, and refuses a link that would run script', async () => {
    const bad = ['javascript:window.ran=1', ' JaVa&#9;Script:window.ran=1', 'data:text/html,x', 'blob:x'];
    const view = await showScene(bad.map((href) => spot(`href="${href}"`)).join('') + spot('href="#elsewhere"'));
    const hotspots = spotsOf(view);
    for (const hotspot of hotspots.slice(0, -1)) hotspot.click();
    await Promise.all([nextEvent(window, 'hashchange'), click(hotspots.at(-1))]);
    expect([location.hash, window.ran, detailsOf(view, 'warning').length]).to.deep.equal([
      '#elsewhere',
      undefined,
      bad.length,
    ]);
    history.replaceState(null, '', location.pathname + location.search);
  });
});

describe('a tour', () => {
  const panorama = (color) => serve({ 'sky.png': png([[color, color]]) });

  it('has hotspots at directions from the image’s centre, which turn with the sky', async () => {
    const view = await show(
      `<gl-skybox src="${await panorama('red')}" field-of-view="90" paused>${spot('direction="26.565 0"')}${spot('direction="0 26.565"')}${spot('direction="180 0"')}</gl-skybox>`,
    );
    const [right, up, behind] = spotsOf(view);
    expectNear([...placeOf(right, view), ...placeOf(up, view)], [75, 50, 50, 25], 0.6);
    expect(isShown(behind)).to.equal(false);
    view.rotation = 26.565;
    await view.drawComplete;
    expectNear(placeOf(right, view), [50, 50], 0.6);
  });

  it('goes to the linked sky, which was loaded ahead, and loads no other', async () => {
    const [red, far, blue] = await Promise.all(['red', 'lime', 'blue'].map(panorama));
    const view = await show(`<gl-skybox>
      <gl-skybox src="${red}">${spot('direction="0 0" href="#blue"', 'On')}</gl-skybox>
      <gl-skybox id="far" src="${far}"></gl-skybox>
      <gl-skybox id="blue" src="${blue}">${spot('direction="0 0" href="#far"', 'Further')}</gl-skybox>
    </gl-skybox>`);
    const [on, further] = spotsOf(view);
    await until(() => fetchCount(blue));
    await frames(5);
    expect([await fetchCount(far), isShown(on), isShown(further)]).to.deep.equal([0, true, false]);
    await click(on);
    expectColor((await pictureOf(view)).center, [0, 0, 255, 255]);
    expect([isShown(on), isShown(further), document.activeElement, location.hash]).to.deep.equal([
      false,
      true,
      view,
      '',
    ]);
    await until(() => fetchCount(far));
    expect(await fetchCount(blue)).to.equal(1);
  });
});
