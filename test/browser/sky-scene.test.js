import { expect } from 'chai';
import { fetchCount, release, serve } from '../support/fixtures.js';
import { writeSky } from '../support/hdr-writer.js';
import { detailsOf, eventsOf, frames, mount, nextEvent, partOf, show, until } from '../support/page.js';
import { brightness, expectColor, pictureOf } from '../support/pixels.js';
import { imageOf, pictureToward, plainSky } from '../support/skies.js';

const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const [red, green, blue] = await Promise.all([RED, GREEN, BLUE].map((color) => serve({ 'sky.png': plainSky(color) })));
/** Red toward +Z, and blue toward −Z. */
const halves = await serve({ 'sky.hdr': writeSky(128, ([, , z]) => (z > 0 ? [1, 0, 0] : [0, 0, 1])) });

const MIRROR = '<gl-mesh shape="sphere" color="white" metallic="1" roughness="0"></gl-mesh>';
const scene = (children, attributes = 'paused') =>
  `<gl-scene camera-position="0 0 3" camera-target="0 0 0" tone-mapping="none" ${attributes}>${children}</gl-scene>`;
const backgroundOf = async (view) => (await pictureOf(view)).within(0.05, 0.05);

describe('a sky in a view', () => {
  it('is the background and the reflection, which turn and dim together', async () => {
    const view = await show(scene(`<gl-skybox src="${halves}"></gl-skybox>${MIRROR}`));
    const sky = view.firstElementChild;
    for (const [values, behind, mirrored] of [
      [{}, BLUE, RED],
      [{ rotation: 180 }, RED, BLUE],
      [{ rotation: '170 0 0', intensity: 0.5 }, [188, 0, 0], [0, 0, 188]],
    ]) {
      Object.assign(sky, values);
      const picture = await pictureOf(view);
      expectColor(picture.within(0.05, 0.5), behind, 3);
      expectColor(picture.center, mirrored, 25);
    }
    view.loseContext();
    await nextEvent(view, 'context-restored');
    expectColor((await pictureOf(view)).center, [0, 0, 188], 25);
    expect(eventsOf(sky, 'load')).to.have.length(1);
  });

  it('comes from skybox-image, and environment-image changes only the light', async () => {
    const view = await show(scene(MIRROR, `paused skybox-image="${red}"`));
    for (const [values, behind, mirrored] of [
      [{}, RED, RED],
      [{ environmentImage: green }, RED, GREEN],
      [{ environmentImage: 'none' }, RED, [0, 0, 0]],
      [{ environmentImage: green, skyboxImage: null }, [0, 0, 0, 0], GREEN],
    ]) {
      const picture = await pictureOf(Object.assign(view, values));
      expectColor(picture.within(0.05, 0.05), behind);
      expectColor(picture.center, mirrored, 8);
    }
  });

  it('works out its light only once there is something to light', async () => {
    const view = await show(scene(`<gl-skybox src="${green}"></gl-skybox>`));
    expect(view.stats.gpuBytes).to.be.below(1000);
    view.insertAdjacentHTML('beforeend', MIRROR);
    expectColor((await pictureOf(view)).center, GREEN, 8);
  });

  it('is blurred by blurriness', async () => {
    const view = await show(`<gl-skybox paused src="${halves}" tone-mapping="none"></gl-skybox>`);
    expectColor((await pictureOf(view)).within(0.4, 0.5), BLUE);
    view.blurriness = 0.6;
    const [r, , b] = (await pictureOf(view)).within(0.4, 0.5);
    expect(r).to.be.within(100, b);
  });

  it('has a floor with ground, which stays put as the camera moves', async () => {
    // Red within 45° of straight down: a disc as wide as the camera was high.
    const url = await serve({
      'sky.png': imageOf(
        [BLUE, BLUE, BLUE, RED].map((color) => Array(8).fill(color)),
        32,
      ),
    });
    const view = await show(scene(`<gl-skybox src="${url}" ground="1"></gl-skybox>`));
    view.cameraPosition = '0 3 3';
    const picture = await pictureOf(view);
    const colorAt = (point) => picture.at(view.project(point).x, view.project(point).y);
    expectColor(colorAt([0.85, 0, 0]), RED);
    expectColor(colorAt([1.15, 0, 0]), BLUE);
  });
});

describe('several skies', () => {
  const tour = (attributes) =>
    show(scene(`<gl-skybox src="${red}"></gl-skybox><gl-skybox src="${blue}"></gl-skybox>`, attributes));

  it('show the first that is not hidden', async () => {
    const view = await tour();
    const [first, second] = view.children;
    for (const [change, color] of [
      [() => {}, RED],
      [() => (first.hidden = true), BLUE],
      [() => (first.hidden = false), RED],
      [() => view.prepend(second), BLUE],
      [() => second.remove(), RED],
      [() => (first.src = green), GREEN],
      [() => (first.hidden = true), [0, 0, 0, 0]],
    ]) {
      change();
      expectColor(await backgroundOf(view), color);
    }
  });

  it('start on the centre of the first, inside a bare <gl-skybox>', async () => {
    const view = await show(`<gl-skybox><gl-skybox src="${red}"></gl-skybox></gl-skybox>`);
    expectColor(await backgroundOf(view), RED);
    expect(view.camera.orbit).to.include({ theta: -90, phi: 90 });
  });

  it('cross-fade, and never let the page show through', async () => {
    const view = await tour('');
    view.scrollIntoView();
    await frames(2);
    const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
    // Time stands at half of the fade for as long as this takes.
    const { now } = performance;
    let time = performance.now();
    performance.now = () => time;
    try {
      const drawn = view.stats.frames;
      view.firstElementChild.hidden = true;
      await until(() => eventsOf(view.lastElementChild, 'load').length && view.stats.frames > drawn + 5);
      time += 300;
      const halfway = view.stats.frames;
      await until(() => view.stats.frames > halfway);
      await frames();
      pen.drawImage(partOf(view, 'picture').querySelector('canvas'), 0, 0);
    } finally {
      performance.now = now;
    }
    expectColor(pen.getImageData(5, 5, 1, 1).data, [128, 0, 128, 255], 3);
    expectColor(await backgroundOf(view), BLUE);
  });

  it('load a hidden one after the shown one, and keep its error until it is shown', async () => {
    const slow = await serve({ 'slow.png': { body: plainSky(RED), hold: true } });
    const missing = await serve({ 'gone.png': { status: 404, body: 'no' } });
    const view = mount(scene(`<gl-skybox src="${missing}" hidden></gl-skybox><gl-skybox src="${slow}"></gl-skybox>`));
    await until(async () => (await fetchCount(slow)) > 0);
    await frames(3);
    expect(await fetchCount(missing)).to.equal(0);
    release(slow);
    await until(() => detailsOf(view, 'error').length);
    expectColor(await backgroundOf(view), RED);
    expect(partOf(view, 'error')).to.equal(null);
    view.firstElementChild.hidden = false;
    await view.drawComplete;
    expect(partOf(view, 'error').textContent).to.include('gone.png');
  });
});

describe('the atmosphere', () => {
  it('has its sun at the given heading and elevation, in a blue sky', async () => {
    const view = await show('<gl-skybox paused sun="90 30" clouds="0" field-of-view="40"></gl-skybox>');
    const disc = (await pictureToward(view, '-90 120')).find((r) => r > 245);
    expect([(disc.left + disc.right) / 2, (disc.top + disc.bottom) / 2]).to.deep.equal([50, 50]);
    const [r, g, b] = (await pictureToward(view, '90 150')).center;
    expect(b).to.be.above(g + 20);
    expect(g).to.be.above(r + 20);
  });

  it('reddens at sunset, and darkens to a night with stars', async () => {
    const view = await show('<gl-skybox paused sun="90 1" clouds="0" field-of-view="40"></gl-skybox>');
    const [r, , b] = (await pictureToward(view, '-80 91')).center;
    expect(r).to.be.above(b + 60);
    let last = Infinity;
    for (const elevation of [40, 1, -5, -30]) {
      view.sun = [90, elevation];
      const now = brightness((await pictureToward(view, '0 140')).center);
      expect(now).to.be.below(last);
      last = now;
    }
    expect(last).to.be.below(30);
    expect((await pictureOf(view)).find((r) => r > 80).count).to.be.within(3, 300);
  });

  it('has about as much cloud as it is asked for', async () => {
    const view = await show('<gl-skybox paused sun="0 20" field-of-view="110"></gl-skybox>');
    for (const clouds of [0, 0.3, 0.7, 1]) {
      view.clouds = clouds;
      const { count } = (await pictureToward(view, '0 180')).find((r, _, b) => r > 0.72 * b);
      expect(count / 1e4).to.be.closeTo(clouds, 0.2);
    }
  });

  it('lights a scene from its sun, which casts shadows', async () => {
    const meshes = '<gl-mesh position="0 0.5 0"></gl-mesh><gl-mesh shape="plane" size="6" color="white"></gl-mesh>';
    const view = await show(scene(`<gl-skybox clouds="0"></gl-skybox>${meshes}`));
    view.cameraPosition = '0 5 1';
    for (const side of [1, -1]) {
      view.firstElementChild.sun = [90 * side, 40];
      const picture = await pictureOf(view);
      const redAt = (x) => picture.at(view.project([x, 0, 0]).x, view.project([x, 0, 0]).y)[0];
      expect(redAt(1.1 * side)).to.be.above(redAt(-1.1 * side) + 50);
    }
  });
});
