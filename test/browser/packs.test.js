import { expect } from 'chai';
import { cube, uploadedDuring } from '../support/assemblies.js';
import { GltfBuilder } from '../support/gltf-builder.js';
import { pictureOf } from '../support/pixels.js';
import { changeAfterLoss, pixelOf, showFacing } from '../support/scenes.js';

/** 144 cubes, no two alike, of which some are mirrored and the first rises. With `large`, each is too large to be packed. */
function crowd(large) {
  const file = new GltfBuilder();
  for (let index = 0; index < 144; index++) {
    const baseColorFactor = [(index % 5) / 4, (index % 7) / 6, 0.5, 1];
    const pbrMetallicRoughness = { baseColorFactor, metallicFactor: index % 2, roughnessFactor: 0.2 + index / 200 };
    const material = file.add('materials', { name: `Paint ${index}`, pbrMetallicRoughness });
    const { POSITION, indices } = cube(0.12 + index / 2000);
    for (let speck = 8; large && speck < 1010; speck += 3) {
      POSITION.push(...Array(9).fill(0));
      indices.push(speck, speck + 1, speck + 2);
    }
    const translation = [((index % 12) - 5.5) / 4, (Math.floor(index / 12) - 5.5) / 4, 0];
    const terms = {
      name: `Cube ${index}`,
      translation,
      rotation: [0.2, 0.3, 0, 0.9327],
      scale: [index % 3 ? 1 : -1, 1, 1],
    };
    file.meshNode({ POSITION, indices, material }, terms);
  }
  file.animation('Rise', [{ node: 0, path: 'translation', times: [0, 2], values: [-1.4, -1.4, 1, -1.4, 1.6, 1] }]);
  return file;
}

describe('a model of many small parts', () => {
  it('takes a few draw calls, and looks as it would with one for each part, whatever is done to it', async () => {
    const content = '<gl-material name="Paint 7"></gl-material>';
    const views = [await showFacing(crowd(), '', content), await showFacing(crowd(true), '', content)];
    expect(views.map((view) => view.stats.drawCalls)).to.deep.equal([3, 144]);
    for (const [change, onMaterial] of [
      [{}],
      [{ hiddenParts: 'Cube 3, Cube 70', selectedParts: 'Cube 40' }],
      [{ autoplay: true, time: 1, explode: 0.2, shadowIntensity: 1, cameraPosition: '2 6 10' }],
      [{ color: 'red', metallic: 0.3 }, true],
      [{ opacity: 0.5 }, true],
      [{ shading: 'phong' }],
      [{ wireframe: 'overlay' }],
      [{ wireframe: 'none', section: 'z 50%' }],
      [{ section: 'none' }],
    ]) {
      for (const view of views) Object.assign(onMaterial ? view.firstChild : view, change);
      const [packed, single] = [await pictureOf(views[0]), await pictureOf(views[1])];
      expect(packed.differenceFrom(single), JSON.stringify(change)).to.be.below(0.05);
    }
    expect(await changeAfterLoss(views[0])).to.equal(0);
  });

  it('is picked part by part, and explodes with its shadow without sending geometry', async () => {
    const view = await showFacing(crowd(), 'explode="0.01" shadow-intensity="1"');
    expect((await view.pick(...pixelOf(0.125, 0.125))).part).to.equal('Cube 78');
    const bytes = await uploadedDuring(async () => {
      Object.assign(view, { explode: 0.3, hiddenParts: 'Cube 1' });
      await view.drawComplete;
    });
    expect(bytes).to.equal(0);
  });
});
