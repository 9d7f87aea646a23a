import { expect } from 'chai';
import { detailsOf, show } from '../support/page.js';
import { expectColor, Picture, pictureOf } from '../support/pixels.js';
import { FACE_NAMES, FACE_ORBITS, pictureToward } from '../support/skies.js';

const urlOf = (name) => `/corpus/env/${name}`;
const sourceOf = async (name) => Picture.from(await (await fetch(urlOf(name))).blob());
const showSky = (attributes) => show(`<gl-skybox paused field-of-view="90" ${attributes}></gl-skybox>`);

/** The mean colour of the middle of a picture, or of a box of it, given in fractions. */
function meanOf(picture, x = 0.5, y = 0.5, across = 0.2, down = across) {
  const samples = Array.from({ length: 1600 }, (_, i) =>
    picture.within(x + ((i % 40) / 39 - 0.5) * across, y + (Math.floor(i / 40) / 39 - 0.5) * down),
  );
  return [0, 1, 2].map((channel) => samples.reduce((sum, sample) => sum + sample[channel], 0) / samples.length);
}

describe('the skies of the corpus', () => {
  for (const name of [
    'pannellum/examplepano.jpg',
    'gainmap-js/spruit_sunrise_4k.jpg',
    'gainmap-js/qwantani_puresky_8k.jpg',
    'py360convert/demo_equirec.png',
    'py360convert/example_input.png',
  ]) {
    it(`${name} has each quarter in its direction`, async () => {
      const [view, source] = await Promise.all([showSky(`src="${urlOf(name)}"`), sourceOf(name)]);
      for (const turn of [0.25, 0.5, 0.75]) {
        const picture = await pictureToward(view, `${90 - 360 * turn} 90`);
        expectColor(meanOf(picture), meanOf(source, turn, 0.5, 1 / 16, 1 / 8), 12);
      }
    });
  }

  const AROUND = { posz: 0, posx: 1, negz: 2, negx: 3, posy: 4, negy: 5 };
  const CROSS = { posx: [2, 1], negx: [0, 1], posy: [1, 0], negy: [1, 2], posz: [1, 1], negz: [3, 1] };
  for (const [name, columns, rows, cellOf] of [
    ['bevy/Ryfjallet_cubemap.png', 1, 6, (face) => [0, FACE_NAMES.indexOf(face)]],
    ['py360convert/demo_horizon.png', 6, 1, (face) => [AROUND[face], 0]],
    ['py360convert/demo_cube.png', 4, 3, (face) => CROSS[face]],
    ['py360convert/example_e2c.png', 4, 3, (face) => CROSS[face]],
  ]) {
    it(`${name} has each face in its direction`, async () => {
      const [view, source] = await Promise.all([showSky(`src="${urlOf(name)}"`), sourceOf(name)]);
      for (const face of FACE_NAMES) {
        const [column, row] = cellOf(face);
        const expected = meanOf(source, (column + 0.3) / columns, (row + 0.3) / rows, 0.2 / columns, 0.2 / rows);
        expectColor(meanOf(await pictureToward(view, FACE_ORBITS[face]), 0.3, 0.3), expected, 12);
      }
    });
  }

  it('the six files of a park have their directions', async () => {
    const names = FACE_NAMES.map((face) => `humus-cubemaps/park/${face}.jpg`);
    const view = await showSky(`faces="${names.map(urlOf).join(' ')}"`);
    for (const [index, face] of FACE_NAMES.entries()) {
      const expected = meanOf(await sourceOf(names[index]), 0.3, 0.3);
      expectColor(meanOf(await pictureToward(view, FACE_ORBITS[face]), 0.3, 0.3), expected, 8);
    }
  });

  for (const name of ['drei-assets/venice_sunset_1k.hdr', 'drei-assets/studio_small_03_1k.hdr']) {
    it(`${name} looks the same as the light that is made from it`, async () => {
      const view = await showSky(`src="${urlOf(name)}"`);
      const sharp = await pictureOf(view);
      view.blurriness = 0.001;
      expect((await pictureOf(view)).differenceFrom(sharp)).to.be.within(0.01, 3);
      expect(detailsOf(view, 'error')).to.deep.equal([]);
    });
  }
});
