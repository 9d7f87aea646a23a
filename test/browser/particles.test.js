import { expect } from 'chai';
import { page } from '../support/browser.js';
import { png, serve } from '../support/fixtures.js';
import { detailsOf, frames, mount, partOf, show, until } from '../support/page.js';
import { covered, FLAT, flat, isRed } from '../support/particles.js';
import { expectColor, expectNear, pictureOf, screenshotOf } from '../support/pixels.js';

const PRESETS = ['fire', 'smoke', 'sparks', 'fountain', 'snow', 'rain', 'confetti', 'stars'];

/** One particle, born at time 0, is `time` old: this gives where it is, in metres. */
async function placeOfOne(attributes) {
  const view = await flat(`${attributes} count="1" life="10" paused`);
  const { left, right, top, bottom } = (await pictureOf(view)).find();
  return view.unproject((left + right) / 2, (top + bottom) / 2);
}

describe('the flight of particles', () => {
  it('peaks at 1 m for a jet of 4 m/s under 8 m/s²', async () => {
    for (const gravity of ['8', '0 -8 0']) {
      const jet = await pictureOf(await flat(`speed="4" gravity="${gravity}" life="1" size="2px" paused`));
      expectNear([jet.find().top, jet.find().bottom], [25 - 1, 50 + 1], 1);
    }
  });

  it('follows direction, wind, drag, rotation and scale', async () => {
    const coasted = (1 - Math.exp(-2 * 1.5)) / 2;
    for (const [attributes, expected] of [
      ['time="0.5" speed="2" direction="3 -4 0"', [0.6, -0.8]],
      ['time="2" wind="-0.5"', [-1, 0]],
      ['time="1.5" speed="3" direction="1 0 0" drag="2" gravity="2"', [3 * coasted, coasted - 1.5]],
      ['time="1" drag="1e-6" gravity="2"', [0, -1]],
      ['time="0.5" speed="1" rotation="0 0 90" scale="2" position="0 1 0" gravity="2"', [-1, 0.5]],
    ]) {
      expectNear(await placeOfOne(attributes), expected, 0.04, attributes);
    }
  });

  it('keeps within the spread, and within each emitter', async () => {
    for (const [attributes, width, height] of [
      ['speed="1" life="1" spread="30"', 25, 25],
      ['emitter="box" emitter-size="2 1 1"', 50, 25],
      ['emitter="sphere" emitter-size="2"', 50, 50],
      ['emitter="disc" emitter-size="3"', 75, 0],
      ['emitter="view"', 98, 98],
    ]) {
      const found = (await pictureOf(await flat(`${attributes} count="5000" size="2px" paused`))).find();
      expectNear([found.width, found.height], [width + 2, height + 2], 2, attributes);
    }
  });

  it('is as smooth after a day as at the start', async () => {
    const places = [];
    for (const time of [0.25, 0.26]) places.push(await placeOfOne(`time="${86_400 + time}" speed="4"`));
    expectNear([places[0][1], places[1][1]], [1, 1.04], 0.01);
  });

  it('has `count` alive, or `rate` times the life', async () => {
    for (const attributes of ['count="7"', 'rate="3.5" count="99"']) {
      const row = await flat(`${attributes} life="2" speed="0.9" size="2px" time="0.1" paused`);
      const ink = (await pictureOf(row)).data.reduce((sum, value, index) => sum + (index % 4 === 3) * value, 0) / 255;
      expectNear([ink / 4], [7], 0.2, attributes);
    }
  });
});

describe('the look of particles', () => {
  const one = async (attributes) => pictureOf(await flat(`${attributes} count="1" life="1" paused`));

  it('has sizes in pixels or in metres, which change over life', async () => {
    expect((await one('size="20px"')).find().count).to.equal(400);
    expect((await one('size="20px" pixel-ratio="2"')).find().count).to.equal(1600);
    expect((await one('size="80cm"')).find().width).to.equal(20);
    expect((await one('size="20px" size-over-life="1 3 0" time="0.25"')).find().width).to.equal(40);
    expectNear([(await one('size="40px" shape="round"')).find().count], [Math.PI * 400], 15);
  });

  it('draws a streak along its way', async () => {
    const { width, height, right } = (await one('shape="streak" speed="20" direction="1 0 0" time="0.06"')).find(
      covered,
    );
    expectNear([width, height, right], [25 + 4, 4, 50 + 30 + 2], 2);
  });

  it('takes its colour from a CSS gradient, and from the page', async () => {
    for (const [attributes, expected] of [
      ['colors="red, blue" time="0.25"', [191, 0, 64, 255]],
      ['colors="red rgb(0, 255, 0) 20% blue black" time="0.4"', [0, 128, 128, 255]],
      ['colors="hsl(120 100% 50%), transparent" time="0.5" exposure="3"', [0, 255, 0, 128]],
      ['colors="color-mix(in srgb, var(--brand), currentColor)" style="--brand: red; color: blue"', [128, 0, 128, 255]],
    ]) {
      expectColor((await one(attributes)).center, expected);
    }
  });

  it('adds light or covers, and what is added still shows on white', async () => {
    const pair = (blend) => flat(`count="2" life="1" colors="#600" blend="${blend}" size="20px" paused`);
    expectColor((await screenshotOf(await pair('alpha'))).center, [102, 0, 0]);
    expectColor((await screenshotOf(await pair('add'))).center, [255, 51, 51]);
  });

  it('draws an image upright and in proportion, and its shape when there is none', async () => {
    const image = await serve({
      'a.png': png([
        ['red', 'red', 'lime', 'lime'],
        ['blue', 'blue', 'blue', 'blue'],
      ]),
    });
    const picture = await one(`texture="${image}" size="80px" colors="white"`);
    expectNear([picture.find().width, picture.find().height], [80, 40], 2);
    expectColor(picture.at(15, 33), [255, 0, 0]);
    expectColor(picture.at(85, 33), [0, 255, 0]);

    const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><path d="M0 0h1v2h-1" fill="red"/></svg>';
    const half = await one(`texture="${await serve({ 'a.svg': svg })}" size="40px"`);
    expectNear([half.find(isRed).left, half.find(isRed).right], [30, 50], 1);

    const pen = mount('<canvas id="sprite" width="4" height="4"></canvas>').getContext('2d');
    Object.assign(pen, { fillStyle: 'blue' }).fillRect(0, 0, 4, 4);
    expectColor((await one('texture="#sprite" size="40px" colors="white"')).center, [0, 0, 255, 255]);

    const view = await flat(`texture="${await serve({ 'b.png': 'not an image' })}" paused`);
    expect(detailsOf(view, 'warning')[0].message).to.include('b.png could not be decoded');
    expect((await pictureOf(view)).find().count).to.equal(16);
  });
});

describe('the presets', () => {
  for (const preset of PRESETS) {
    it(`${preset} starts full and framed, shows on white, and is a function of time`, async () => {
      const view = await show(`<gl-particles preset="${preset}" paused style="width: 240px"></gl-particles>`);
      const first = await pictureOf(view);
      const onWhite = (_red, green, blue, alpha) => ((510 - green - blue) * alpha) / 510 > 8;
      expect(first.find(onWhite).count).to.be.above(150);
      const { width, height } = first.find(covered);
      expect(height).to.be.above(55);
      if (view.emitter === 'view') expect(width).to.be.above(230);
      view.time = 0.5;
      expect((await pictureOf(view)).differenceFrom(first)).to.be.above(0.1);
      view.time = 0;
      expect((await pictureOf(view)).differenceFrom(first)).to.equal(0);
      expect(detailsOf(view, 'warning')).to.deep.equal([]);
    });
  }

  it('fire is hottest low in its middle, and another seed is another fire', async () => {
    const view = await show('<gl-particles preset="fire" paused></gl-particles>');
    const picture = await pictureOf(view);
    const core = picture.find((red, green, blue, alpha) => Math.min(red, green, alpha) > 250 && blue > 150);
    const flames = picture.find((red, green, _blue, alpha) => red > 200 && green < 150 && alpha > 100);
    expect(core.count).to.be.above(10);
    expect(flames.top).to.be.below(core.top - 10);
    expect(flames.width).to.be.above(core.width);
    view.seed = 1;
    expect((await pictureOf(view)).differenceFrom(picture)).to.be.above(0.5);
  });

  it('only set defaults', () => {
    const tag = Object.assign(document.createElement('gl-particles'), { count: 5, preset: 'snow' });
    expect([tag.count, tag.emitter]).to.deep.equal([5, 'view']);
  });
});

describe('<gl-particles> on a page', () => {
  it('fills what it is laid over, and lets clicks through to it, but for its pause button', async () => {
    const box = mount(`<div style="position: relative; width: 200px; height: 300px">
      <gl-particles preset="rain" count="9" style="position: absolute; inset: 0; width: 100%; height: auto"></gl-particles>
    </div>`);
    const view = box.firstElementChild;
    await view.drawComplete;
    expect([view.offsetWidth, view.offsetHeight]).to.deep.equal([200, 300]);
    expect(document.elementFromPoint(100, 150)).to.equal(box);
    const { x, y } = partOf(view, 'pause').getBoundingClientRect();
    expect(document.elementFromPoint(x + 16, y + 16)).to.equal(view);
    expect(partOf(view, 'picture').hasAttribute('tabindex')).to.equal(false);
    view.cameraControls = '';
    await view.drawComplete;
    expect(document.elementFromPoint(100, 150)).to.equal(view);
  });

  it('draws nothing off screen', async () => {
    const view = mount(`<gl-particles ${FLAT} style="margin-top: 300vh"></gl-particles>`);
    await view.drawComplete;
    await frames(3);
    const drawn = view.stats.frames;
    await frames(5);
    expect(view.stats.frames).to.equal(drawn);
    view.scrollIntoView();
    await until(() => view.stats.frames > drawn + 2);
  });

  it('is a full still with no bursts under reduced motion', async () => {
    const still = await pictureOf(await show('<gl-particles preset="sparks" paused></gl-particles>'));
    await page.emulateMedia({ reducedMotion: 'reduce' });
    try {
      const view = await show('<gl-particles preset="sparks"></gl-particles>');
      view.burst(500, [1, 1, 0]);
      await frames(3);
      expect((await pictureOf(view)).differenceFrom(still)).to.equal(0);
    } finally {
      await page.emulateMedia({ reducedMotion: null });
    }
  });

  it('refuses more than 5 million, and carries on when asked for fewer', async () => {
    for (const attributes of ['count="5000001"', 'rate="1e6" life="6"']) {
      const view = await flat(`${attributes} paused`);
      expect(detailsOf(view, 'error').map(({ code }) => code)).to.deep.equal(['limit']);
      expect([view.stats.triangles, partOf(view, 'error').textContent.includes('5 million')]).to.deep.equal([0, true]);
      Object.assign(view, { count: 1, rate: null });
      await view.drawComplete;
      expect([view.stats.drawCalls, partOf(view, 'error')]).to.deep.equal([1, null]);
      view.burst(5e6);
      expect(detailsOf(view, 'error')).to.have.length(2);
    }
  });
});
