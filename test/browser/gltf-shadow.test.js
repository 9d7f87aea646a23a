import { expect } from 'chai';
import { QUAD } from '../support/gltf-builder.js';
import { flatColor, flatFile } from '../support/gltf-views.js';
import { nextEvent, show } from '../support/page.js';
import { expectColor, pictureOf } from '../support/pixels.js';

const FACE_DOWN = [Math.SQRT1_2, 0, 0, Math.SQRT1_2];
const FROM_ABOVE =
  'projection="orthographic" ortho-height="4" camera-position="0 5 0" camera-target="0 0 0" camera-up="0 0 -1"';

/** Two plates, which are unseen from above: a low one on the left, and a high one that can slide to the far side. */
function plates() {
  const file = flatFile();
  const plate = (translation) =>
    file.meshNode({ ...QUAD, material: 0 }, { translation, rotation: FACE_DOWN, scale: [0.3, 0.3, 1] });
  plate([-1, 0, 0]);
  const node = plate([1, 1, 0]);
  file.animation('Slide', [{ node, path: 'translation', times: [0, 1, 2], values: [1, 1, 0, 1, 1, -1, 1, 1, 0] }]);
  return file;
}

const showPlates = (attributes, file = plates()) =>
  show(`<gl-model-viewer src="${file.url()}" paused ${attributes} ${FROM_ABOVE}></gl-model-viewer>`);
const darkness = async (view, x, y) => (await pictureOf(view)).at(x, y)[3];

describe('the contact shadow', () => {
  it('is off by default, and follows shadow-intensity', async () => {
    const view = await showPlates('');
    expect(await darkness(view, 25, 50)).to.equal(0);
    view.shadowIntensity = 1;
    const full = await darkness(view, 25, 50);
    expect(full).to.be.within(150, 230);
    view.shadowIntensity = 0.5;
    expectColor((await pictureOf(view)).at(25, 50), [0, 0, 0, full / 2]);
    view.shadowIntensity = null;
    expect(await darkness(view, 25, 50)).to.equal(0);
  });

  it('is fainter under what is high, fades out softly, takes no picks and is unseen from below', async () => {
    const view = await showPlates('shadow-intensity="1"');
    const picture = await pictureOf(view);
    expect(picture.at(75, 50)[3]).to.be.within(10, picture.at(25, 50)[3] / 3);
    const fading = [50, 57, 61, 66, 75].map((y) => picture.at(25, y)[3]);
    expect(fading.every((alpha, i) => !i || alpha < fading[i - 1]) && !fading.at(-1), `${fading}`).to.equal(true);
    expect(await view.pick(25, 61)).to.equal(null);
    view.cameraPosition = '0 -5 0';
    expect(await darkness(view, 75, 61)).to.equal(0);
  });

  it('is worked out again only when the model moves, or the context was lost', async () => {
    const view = await showPlates('shadow-intensity="1" autoplay');
    view.orthoHeight = 4.01;
    await view.drawComplete;
    expect(view.stats.drawCalls).to.equal(3);
    view.time = 1;
    const moved = await pictureOf(view);
    expect([moved.at(75, 50)[3] < 3, moved.at(75, 25)[3] > 10]).to.deep.equal([true, true]);
    view.loseContext();
    await nextEvent(view, 'context-restored');
    expect((await pictureOf(view)).differenceFrom(moved)).to.equal(0);
  });

  it('is not cast by a shadow that the file brings', async () => {
    const file = plates();
    const material = file.add('materials', { ...flatColor([0, 0, 0, 0.5]), alphaMode: 'BLEND' });
    file.meshNode({ ...QUAD, material }, { rotation: FACE_DOWN });
    expect(await darkness(await showPlates('shadow-intensity="1"', file), 50, 35)).to.be.below(5);
  });
});
