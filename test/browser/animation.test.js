import { expect } from 'chai';
import { GltfBuilder, QUAD } from '../support/gltf-builder.js';
import { boxOf, drawFile, flatFile, showFile, textureOf, TILE } from '../support/gltf-views.js';
import { atRest, detailsOf, eventsOf, nextEvent, show, until } from '../support/page.js';
import { expectColor, expectNear, pictureOf } from '../support/pixels.js';

const four = (values) => Array(4).fill(values).flat();

/** A tile, which `Across` moves 0.8 m along X in its time, and `Grow` doubles. At rest it is a little to the left. */
function sliding(channel, seconds = 2) {
  const file = flatFile();
  const node = file.meshNode({ ...TILE, material: 0 }, { translation: [-0.4, 0, 0] });
  const times = [0, seconds];
  file.animation('Across', [{ node, path: 'translation', times, values: [0, 0, 0, 0.8, 0, 0], ...channel }]);
  file.animation('Grow', [{ node, path: 'scale', times, values: [1, 1, 1, 2, 2, 2] }]);
  return file;
}

/** The middle of what a view shows along X, and its width, in metres. */
async function placeOf(view) {
  const { left, right, width } = (await pictureOf(view)).find();
  return [(left + right) / 100 - 1, width / 50];
}

const expectPlace = async (view, expected, what) => expectNear(await placeOf(view), expected, 0.021, what);

describe('animation', () => {
  it('rests without autoplay, and otherwise shows the named clip at the time', async () => {
    const view = await showFile(sliding(), 'paused time="1"');
    expect(view.model.animations).to.deep.equal(['Across', 'Grow']);
    await expectPlace(view, [-0.4, 0.4]);
    await expectPlace(Object.assign(view, { autoplay: true }), [0.4, 0.4]);
    await expectPlace(Object.assign(view, { animationName: 'Grow' }), [-0.4, 0.6]);
    await expectPlace(Object.assign(view, { animationName: '*' }), [0.4, 0.6]);
    await expectPlace(Object.assign(view, { animationName: 'Fly' }), [0.4, 0.4]);
    expect(detailsOf(view, 'warning')[0].message).to.contain('Across, Grow');
    await expectPlace(Object.assign(view, { autoplay: false }), [-0.4, 0.4]);
  });

  it('follows its speed and its way of looping', async () => {
    const view = await showFile(sliding(), 'paused autoplay');
    for (const [animationLoop, animationSpeed, time, x] of [
      ['repeat', 1, 2.5, 0.2],
      ['once', 1, 2.5, 0.8],
      ['ping-pong', 1, 2.5, 0.6],
      ['repeat', 3, 0.5, 0.6],
      ['repeat', -1, 0.5, 0.6],
      ['once', -1, 0, 0.8],
      ['once', -1, 9, 0],
    ]) {
      const settings = { animationLoop, animationSpeed, time };
      await expectPlace(Object.assign(view, settings), [x], JSON.stringify(settings));
    }
  });

  it('steps, and follows a spline, and turns along an arc', async () => {
    const at = (channel) => showFile(sliding(channel), 'paused autoplay time="0.5"');
    await expectPlace(await at({ interpolation: 'STEP' }), [0]);
    // Hermite's weights at a quarter are 0.15625 for the far value and 0.140625 for the near tangent times the span.
    const values = [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0.8, 0, 0, 0, 0, 0];
    await expectPlace(await at({ interpolation: 'CUBICSPLINE', values }), [0.125 + 0.28125]);
    const turning = await at({ path: 'rotation', values: [0, 0, 0, 1, 0, 0, 1, 0] });
    expectNear((await placeOf(turning)).slice(1), [0.4 * Math.SQRT2], 0.05);
  });

  it('runs by itself, fires finished once, and then stops drawing', async () => {
    const view = await showFile(sliding({}, 0.1), 'autoplay animation-loop="once"');
    await until(() => eventsOf(view, 'finished').length);
    await atRest(view);
    await expectPlace(view, [0.8]);
    expect(eventsOf(view, 'finished')).to.have.length(1);
    view.time = 0;
    await nextEvent(view, 'finished');
  });

  it('plays in one view without moving the same file in another', async () => {
    const playing = await showFile(sliding(), 'paused autoplay time="1"');
    const resting = playing.parentNode.appendChild(playing.cloneNode());
    resting.autoplay = false;
    await expectPlace(resting, [-0.4]);
    await expectPlace(playing, [0.4]);
  });
});

describe('skins', () => {
  /** A tile on the last of some joints, which rests 0.4 m up and is animated to the right. */
  function skinned(jointCount, influences) {
    const file = flatFile();
    const joints = Array.from({ length: jointCount }, () => file.add('nodes', {}));
    const node = joints.at(-1);
    file.json.nodes[node].translation = [0, 0.4, 0];
    influences ??= { JOINTS_0: new Uint16Array(four([node, 0, 0, 0])), WEIGHTS_0: four([1, 0, 0, 0]) };
    const ignored = { translation: [50, 0, 0], scale: [0.01, 0.01, 0.01] };
    file.meshNode({ ...TILE, ...influences, material: 0 }, { skin: file.add('skins', { joints }), ...ignored });
    file.animation('Move', [{ node, path: 'translation', times: [1], values: [0.6, 0, 0] }]);
    return file;
  }

  for (const jointCount of [2, 300]) {
    it(`of ${jointCount} joints are drawn, bounded and picked as posed`, async () => {
      const view = await showFile(skinned(jointCount), 'paused');
      expect(boxOf(await pictureOf(view))).to.deep.equal([40, 20, 60, 40]);
      expectNear([...view.model.bounds.min, ...view.model.bounds.max], [-0.2, 0.2, 0, 0.2, 0.6, 0]);
      view.autoplay = true;
      expect(boxOf(await pictureOf(view))).to.deep.equal([70, 40, 90, 60]);
      expectNear((await view.pick(80, 50)).point, [0.6, 0, 0]);
      expect(await view.pick(50, 30)).to.equal(null);
    });
  }

  it('are framed as posed', async () => {
    const view = await show(`<gl-model-viewer src="${skinned(2).url()}"></gl-model-viewer>`);
    expectNear(view.camera.target, [0, 0.4, 0]);
    expect((await pictureOf(view)).find().width).to.be.within(55, 80);
  });

  it('blend eight joints for a vertex, and come back after a lost context', async () => {
    const influences = {
      ...{ JOINTS_0: new Uint8Array(16), WEIGHTS_0: four([0.5, 0, 0, 0]) },
      ...{ JOINTS_1: new Uint8Array(four([1, 0, 0, 0])), WEIGHTS_1: four([0.5, 0, 0, 0]) },
    };
    const view = await showFile(skinned(2, influences));
    view.loseContext();
    await nextEvent(view, 'context-restored');
    expect(boxOf(await pictureOf(view))).to.deep.equal([40, 30, 60, 50]);
  });
});

describe('morph targets', () => {
  it('are drawn, bounded, framed and picked by their weights, at rest and animated', async () => {
    const file = flatFile();
    const targets = Array.from({ length: 70 }, (_, i) => ({ POSITION: four(i < 69 ? [0.8, 0, 0] : [0, 0.8, 0]) }));
    const weights = targets.map((_, i) => (i ? 0 : 0.5));
    const node = file.meshNode({ ...TILE, targets, material: 0 }, { weights });
    file.animation('Rise', [{ node, path: 'weights', times: [1], values: weights.toReversed() }]);
    const view = await showFile(file, 'paused');
    expect(boxOf(await pictureOf(view))).to.deep.equal([60, 40, 80, 60]);
    expectNear(view.model.bounds.max, [0.6, 0.2, 0]);
    view.autoplay = true;
    expect(boxOf(await pictureOf(view))).to.deep.equal([40, 20, 60, 40]);
    expectNear((await view.pick(50, 30)).point, [0, 0.4, 0]);
    expectNear((await show(`<gl-model-viewer src="${view.src}"></gl-model-viewer>`)).camera.target, [0.4, 0, 0]);
  });

  it('turn normals and tangents', async () => {
    async function normalUnder(target, texel) {
      const file = new GltfBuilder();
      const material = file.add('materials', { normalTexture: await textureOf(file, [[texel]]) });
      const [[name, offset]] = Object.entries(target);
      const targets = [{ [name]: file.accessor(four(offset), 'VEC3') }];
      file.meshNode({ ...QUAD, TANGENT: four([1, 0, 0, 1]), targets, material }, { weights: [1] });
      return (await drawFile(file, 'shading="normals"')).center;
    }
    expectColor(await normalUnder({ NORMAL: [0, 1, 0] }, '#8080ff'), [128, 218, 218]);
    expectColor(await normalUnder({ TANGENT: [-1, 1, 0] }, '#ff8080'), [128, 255, 128]);
  });
});
