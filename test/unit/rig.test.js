import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mat4, quat } from 'gl-matrix';
import { Rig } from '../../src/scene/animation/rig.ts';
import { sample } from '../../src/scene/animation/sample.ts';
import { createMaterial } from '../../src/scene/material.ts';
import { identity } from '../../src/scene/math.ts';
import { Mesh } from '../../src/scene/mesh.ts';
import { Node } from '../../src/scene/node.ts';
import { posedBounds } from '../../src/scene/queries/posed.ts';
import { World } from '../../src/scene/world.ts';
import { seededRandom } from '../support/random.js';
import { assertNear, cube, floats, geometryOf } from '../support/solids.js';

const channel = (node, path, times, values, interpolation = 'LINEAR') => ({
  ...{ node, path, interpolation },
  times: Float32Array.from(times),
  values: Float32Array.from(values.flat()),
});

function valueAt(keys, seconds) {
  const value = [];
  sample(value, keys, seconds);
  return value;
}

function stage(model) {
  const world = new World();
  const nodes = [];
  const meshes = model.nodes.map(({ parent, translation = [0, 0, 0], geometries = [] }, index) => {
    nodes[index] = (nodes[parent] ?? world.root).add(new Node());
    mat4.fromTranslation(nodes[index].localMatrix, translation);
    return geometries.map((geometry) => nodes[index].add(new Mesh(geometry, createMaterial())));
  });
  const rig = new Rig(model, nodes, meshes);
  const show = (channels, seconds) => {
    rig.pose([{ channels }], [seconds]);
    world.update();
    rig.refresh();
  };
  return { nodes, meshes, show };
}

test('keys are stepped or blended, and held outside their times', () => {
  const at = (kind) =>
    [0, 1.5, 2, 3, 9].flatMap((t) => valueAt(channel(0, 'weights', [1, 2, 4], [10, 20, 0], kind), t));
  assertNear(at('LINEAR'), [10, 15, 20, 10, 0]);
  assertNear(at('STEP'), [10, 10, 20, 20, 0]);
});

test('a cubic spline gives back the cubic that it was made from', () => {
  const keys = [1, 3].map((t) => [3 * t * t, t ** 3, 3 * t * t]);
  const cubic = channel(0, 'weights', [1, 3], keys, 'CUBICSPLINE');
  for (const t of [0, 1, 1.3, 2.5, 3, 4]) assertNear(valueAt(cubic, t), Math.min(Math.max(t, 1), 3) ** 3);
});

test('rotations turn evenly, the short way round', () => {
  const random = seededRandom(4);
  for (let round = 0; round < 50; round++) {
    const [a, b] = [0, 1].map(() =>
      quat.normalize(
        [],
        Array.from({ length: 4 }, () => random.between(-1, 1)),
      ),
    );
    const t = random.next();
    assertNear(valueAt(channel(0, 'rotation', [0, 1], [a, b]), t), quat.slerp([], a, b, t));
  }
});

test('children follow, and what a clip does not drive goes back to rest', () => {
  const { nodes, show } = stage({ nodes: [{ translation: [1, 0, 0] }, { parent: 0, translation: [0, 1, 0] }] });
  const place = () => nodes[1].worldMatrix.slice(12, 15);
  show([channel(0, 'translation', [0], [5, 0, 0])], 0);
  assertNear(place(), [5, 1, 0]);
  show([channel(0, 'scale', [0, 2], [1, 1, 1, 5, 5, 5])], 1);
  assertNear(place(), [1, 3, 0]);
  show([], 0);
  assertNear(place(), [1, 1, 0]);
});

test("a skinned mesh follows its joints and ignores its own node's place", () => {
  const points = cube().flat();
  const attributes = { joints: floats(Array(144).fill(0), 4), weights: floats(Array(144).fill(0.25), 4) };
  const geometry = geometryOf(points, { attributes });
  const { meshes, show } = stage({
    nodes: [{ translation: [0, 2, 0] }, { translation: [100, 0, 0], skin: 0, geometries: [geometry, geometry] }],
    skins: [{ joints: [0], inverseBindMatrices: mat4.fromTranslation(new Float32Array(16), [0, -2, 0]) }],
  });
  const mesh = meshes[1][1];
  show([], 0);
  assertNear([...mesh.bounds.min, ...mesh.bounds.max], [0, 0, 0, 1, 1, 1]);
  const { version } = mesh.deformation;
  show([], 0);
  assert.equal(mesh.deformation.version, version);
  show([channel(0, 'translation', [0], [0, 2, 7])], 0);
  assertNear(posedBounds(mesh).min, [0, 0, 7]);
  assertNear(mesh.bounds.min, [0, 0, 7]);
});

test("a frame's bounds hold every vertex in any pose", () => {
  const random = seededRandom(5);
  const numbers = (length, low, high) => Array.from({ length }, () => random.between(low, high));
  for (let round = 0; round < 30; round++) {
    const geometry = geometryOf(numbers(27, -1, 1), {
      attributes: { joints: floats(numbers(36, 0, 3).map(Math.floor), 4), weights: floats(numbers(36, 0, 1), 4) },
      morphTargets: [0, 1].map(() => ({ position: Float32Array.from(numbers(27, -3, 3)) })),
    });
    const { meshes, show } = stage({
      nodes: [{}, { parent: 0 }, { parent: 1 }, { skin: round % 2 ? 0 : undefined, geometries: [geometry] }],
      skins: [{ joints: [0, 1, 2], inverseBindMatrices: Float32Array.from([0, 1, 2].flatMap(identity)) }],
    });
    const moves = [0, 1, 2].flatMap((node) => [
      channel(node, 'rotation', [0], numbers(4, -1, 1)),
      channel(node, 'translation', [0], numbers(3, -5, 5)),
    ]);
    show([...moves, channel(3, 'weights', [0], numbers(2, -2, 2))], 0);
    const [mesh] = meshes[3];
    const { min, max } = posedBounds(mesh);
    assert.notDeepEqual(min, geometry.bounds.min);
    assert.ok(min.every((low, i) => mesh.bounds.min[i] <= low + 1e-5 && mesh.bounds.max[i] >= max[i] - 1e-5));
  }
});
