import { expect } from 'chai';
import { beside, serve } from '../support/fixtures.js';
import { writeHdr, writeSky } from '../support/hdr-writer.js';
import { detailsOf, nextEvent, partOf, show } from '../support/page.js';
import { expectColor, pictureOf } from '../support/pixels.js';
import { FACE_COLORS, FACE_NAMES, FACE_ORBITS, imageOf, pictureToward, sheetOf, WHITE } from '../support/skies.js';

const [RED, GREEN, BLUE, YELLOW] = ['posx', 'posy', 'posz', 'negz'].map((name) => FACE_COLORS[name]);
const showSky = async (files, attributes = '') =>
  show(`<gl-skybox paused src="${await serve(files)}" ${attributes}></gl-skybox>`);

async function showFaces(changes = {}) {
  const files = Object.fromEntries(FACE_NAMES.map((name) => [`${name}.png`, imageOf(sheetOf(name))]));
  const url = await serve({ ...files, ...changes });
  const faces = FACE_NAMES.map((name) => beside(url, `${name}.png`));
  return show(`<gl-skybox paused field-of-view="90" faces="${faces.join(' ')}"></gl-skybox>`);
}

async function expectCube(view) {
  expectColor((await pictureOf(view)).within(0.7, 0.7), FACE_COLORS.posz);
  for (const name of FACE_NAMES) {
    const picture = await pictureToward(view, FACE_ORBITS[name]);
    expectColor(picture.within(0.37, 0.37), WHITE);
    for (const place of [
      [0.63, 0.37],
      [0.37, 0.63],
      [0.05, 0.95],
    ])
      expectColor(picture.within(...place), FACE_COLORS[name]);
  }
}

describe('a cube', () => {
  it('of six files has each face in its direction, upright and unmirrored', async () => expectCube(await showFaces()));

  const LAYOUTS = {
    'a cross': ['- posy - -', 'negx posz posx negz', '- negy - -'],
    'an upright cross': ['- posy -', 'negx posz posx', '- negy -', '- ~negz -'],
    'a strip': [FACE_NAMES.join(' ')],
    'an upright strip': FACE_NAMES,
  };
  for (const [name, grid] of Object.entries(LAYOUTS)) {
    it(`is read from ${name}`, async () =>
      expectCube(await showSky({ 'sky.png': imageOf(sheetOf(...grid)) }, 'field-of-view="90"')));
  }

  it('is read from an upright cross in Radiance HDR', async () => {
    const rows = sheetOf(...LAYOUTS['an upright cross']);
    const hdr = writeHdr(48, 64, (x, y) => rows[y >> 2][x >> 2].map((value) => value / 255));
    await expectCube(await showSky({ 'sky.hdr': hdr }, 'field-of-view="90" tone-mapping="none"'));
  });

  for (const [problem, code, file] of [
    ['missing', 'network', { status: 404, body: 'no' }],
    ['of another size', 'format', imageOf(sheetOf('negy'), 4)],
    ['no image', 'format', 'some text'],
  ]) {
    it(`names a face that is ${problem}`, async () => {
      const view = await showFaces({ 'negy.png': file });
      const [error, ...others] = detailsOf(view, 'error');
      expect([error.code, others]).to.deep.equal([code, []]);
      expect(error.message).to.match(/^negy\.png/);
      expect(error.url).to.match(/negy\.png$/);
      expect(partOf(view, 'error').textContent).to.include('negy.png');
    });
  }

  it('takes URLs that are split by commas, or that hold them', () => {
    const sky = document.createElement('gl-skybox');
    for (const [urls, gap] of [
      [[...'abcdef'], ','],
      [[...'abcdef'], ',\n '],
      [[...'abcdef'].map((name) => `w_9,h_9/${name}`), ' '],
      [[...'abcdef'].map((name) => `my ${name}.jpg`), ', '],
    ]) {
      sky.faces = urls.join(gap);
      expect(sky.faces).to.deep.equal(urls);
    }
  });
});

describe('an equirectangular image', () => {
  /** Its middle is red, with green to the right, yellow to the left and blue at the join. */
  const band = [BLUE, YELLOW, YELLOW, RED, RED, GREEN, GREEN, BLUE];
  const compass = [band.map(() => WHITE), band, band, band.map(() => [40, 40, 40])];

  async function expectCompass(view, tolerance) {
    const first = await pictureOf(view);
    expectColor(first.center, RED, tolerance);
    expect(view.camera.target[0]).to.be.above(view.camera.position[0]);
    const seen = { '180 90': GREEN, '0 90': YELLOW, '90 90': BLUE, '0 180': WHITE, '0 0': [40, 40, 40] };
    for (const [orbit, color] of Object.entries(seen))
      expectColor((await pictureToward(view, orbit)).center, color, tolerance);
  }

  for (const type of ['png', 'jpeg', 'webp']) {
    it(`in ${type} starts on its centre, at +X, with +Z to the right`, async () =>
      expectCompass(await showSky({ sky: imageOf(compass, 16, `image/${type}`) }), 4));
  }

  it('shows its own colours under any tone mapping, while an HDR is tone-mapped', async () => {
    const color = [200, 120, 30];
    const photo = await showSky({ 'sky.png': imageOf([[color, color]]) }, 'tone-mapping="aces"');
    expectColor((await pictureOf(photo)).center, color, 0);
    photo.intensity = 0.25;
    expectColor((await pictureOf(photo)).center, [106, 61, 11]);

    const hdr = await showSky({ 'sky.hdr': writeSky(16, () => [2, 1, 0.5]) }, 'tone-mapping="none" exposure="0.25"');
    expectColor((await pictureOf(hdr)).center, [188, 137, 99]);
    hdr.exposure = 1;
    hdr.toneMapping = 'neutral';
    expect((await pictureOf(hdr)).center[1]).to.be.within(170, 210);
  });

  it('has no seam at the join, however far it is shrunk', async () => {
    // The coarsest mip is grey, so a wrong level would show as a line.
    const view = await showSky({
      'sky.png': imageOf(
        [
          [BLUE, WHITE, WHITE, BLUE],
          [BLUE, WHITE, WHITE, BLUE],
        ],
        512,
      ),
    });
    for (const fieldOfView of [20, 50, 90]) {
      view.fieldOfView = fieldOfView;
      expect((await pictureToward(view, '90.3 90')).find((red) => red > 2).count).to.equal(0);
    }
  });

  it('has no star at a pole', async () => {
    const stripes = Array.from({ length: 64 }, (_, x) => (x % 2 ? WHITE : [0, 0, 0]));
    const view = await showSky({ 'sky.png': imageOf(Array(32).fill(stripes), 1) }, 'field-of-view="20"');
    expect((await pictureToward(view, '0 180')).find((red) => Math.abs(red - 128) > 100).count).to.be.below(500);
    expect((await pictureToward(view, '0 90')).find((red) => Math.abs(red - 128) > 100).count).to.be.above(1500);
  });

  it('keeps its proportions when it is not 2:1', async () => {
    // 45° high, with a square in its middle.
    const row = Array.from({ length: 32 }, (_, x) => (x === 15 || x === 16 ? RED : BLUE));
    const view = await showSky({ 'sky.png': imageOf([row.map(() => BLUE), row, row, row.map(() => BLUE)]) });
    const picture = await pictureOf(view);
    const square = picture.find((red) => red > 127);
    expect(square.width).to.be.closeTo(square.height, 2);
    expect(picture.within(0.5, 0.1)[3]).to.equal(0);
  });

  it('lies where its GPano tags say, and the camera starts there', async () => {
    const tags = {
      CroppedAreaLeft: 250,
      CroppedAreaTop: 50,
      CroppedAreaImageWidth: 100,
      CroppedAreaImageHeight: 50,
      FullPanoWidth: 400,
      FullPanoHeight: 200,
    };
    const xmp = Object.entries(tags).map(([name, value]) => `GPano:${name}Pixels="${value}"`);
    const view = await showSky({ 'sky.png': new Blob([await imageOf([[RED, RED]]), xmp.join(' ')]) });
    expectColor((await pictureOf(view)).center, [...RED, 255]);
    expect([Math.abs(view.camera.orbit.theta), view.camera.orbit.phi]).to.deep.equal([180, 112.5]);
    expect((await pictureToward(view, '180 80')).center[3]).to.equal(0);
  });

  it('says which file is damaged', async () => {
    const header = (await imageOf(compass)).slice(0, 40);
    const [error] = detailsOf(await showSky({ 'cut.png': header }), 'error');
    expect(error.code).to.equal('format');
    expect(error.message).to.include('cut.png is damaged');
  });

  it('still shows, and comes back from a lost context, where it is wider than the device allows', async () => {
    const png = await showSky({ 'sky.png': imageOf(compass, 64) });
    const colorAt = (x, y) => compass[y >> 6][x >> 6].map((value) => (value === 40 ? 0.0212 : value / 255));
    const hdr = await showSky({ 'sky.hdr': writeHdr(512, 256, colorAt) }, 'tone-mapping="none"');
    const { prototype } = WebGL2RenderingContext;
    const { getParameter } = prototype;
    const restore = async () => {
      png.loseContext();
      await nextEvent(png, 'context-restored');
    };
    prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 128 : getParameter.call(this, name);
    };
    await restore().finally(() => (prototype.getParameter = getParameter));
    try {
      for (const view of [png, hdr]) {
        await expectCompass(view, 2);
        expect(view.stats.gpuBytes).to.be.at.most(128 * 64 * 8);
      }
    } finally {
      await restore();
    }
  });
});
