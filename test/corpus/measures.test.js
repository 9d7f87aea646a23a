import { expect } from 'chai';
import { detailsOf, show } from '../support/page.js';
import { expectNear, pictureOf } from '../support/pixels.js';

const expected = await (await fetch('/corpus/expected.json')).json();

/** The corpus gives six digits, on which its readers agreed to one part in a thousand. */
const TOLERANCE = 1e-3;

describe('each OBJ, STL and PLY file of the corpus', () => {
  for (const [path, { min, max, area }] of Object.entries(expected)) {
    it(`${path} gives its bounds and area, and a picture`, async () => {
      const src = `/corpus/${encodeURI(path)}`;
      const view = await show(`<gl-model-viewer src="${src}" camera-orbit="25deg 60deg"></gl-model-viewer>`);
      expect(detailsOf(view, 'error')).to.deep.equal([]);
      const size = Math.max(...max.map((high, axis) => high - min[axis]));
      const slack = size * TOLERANCE + Math.max(...[...min, ...max].map(Math.abs)) * 1e-5;
      expectNear(view.model.bounds.min, min, slack, 'min');
      expectNear(view.model.bounds.max, max, slack, 'max');
      if (area !== undefined) expect((await view.measure()).area).to.be.closeTo(area, area * TOLERANCE);
      expect((await pictureOf(view)).find((_red, _green, _blue, alpha) => alpha > 0).count).to.be.above(0);
    });
  }
});
