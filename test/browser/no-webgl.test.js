import { expect } from 'chai';
import { beside, CUBE_OBJ, png, serve } from '../support/fixtures.js';
import { detailsOf, partOf, show } from '../support/page.js';

const { getContext } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.getContext = function (type, options) {
  return type === 'webgl2' ? null : getContext.call(this, type, options);
};

describe('without WebGL2', () => {
  it('each view fires one error, and shows its poster or its alt text', async () => {
    const src = await serve({ 'cube.obj': CUBE_OBJ, 'poster.png': png([['blue']]) });
    const withPoster = await show(
      `<gl-model-viewer src="${src}" poster="${beside(src, 'poster.png')}"></gl-model-viewer>`,
    );
    const withAlt = await show(`<gl-model-viewer src="${src}" alt="A cube"></gl-model-viewer>`);
    for (const view of [withPoster, withAlt]) {
      expect(detailsOf(view, 'error').map(({ code }) => code)).to.deep.equal(['webgl']);
      expect(partOf(view, 'error').textContent).to.include('WebGL2');
    }
    expect(partOf(withPoster, 'poster')).not.to.equal(null);
    expect(partOf(withAlt, 'error').textContent).to.include('A cube');
    expect((await withAlt.toBlob().catch((error) => error)).code).to.equal('webgl');
  });
});
