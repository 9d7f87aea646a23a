import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mat4, vec3 } from 'gl-matrix';
import { pickMeshes } from '../../src/assets/pick-trees.ts';
import { identity } from '../../src/scene/math.ts';
import { bend } from '../../src/scene/animation/bend.ts';
import { posedBounds } from '../../src/scene/queries/posed.ts';
import { seededRandom } from '../support/random.js';
import { assertNear, cube, floats, geometryOf, meshOf, sphere } from '../support/solids.js';

const rayOf = (origin, direction, rest) => ({
  ...{ origin, direction: vec3.normalize([], direction), near: 0.01, far: 1e9, pixelSize: 0.01, pixelGrowth: 0 },
  ...rest,
});
const pickDown = (meshes, x, y, rest) => pickMeshes(meshes, rayOf([x, y, 10], [0, 0, -1], rest));

/** The top of a unit cube, at z = 1, with `u v` equal to `x y`. */
const LID = cube().slice(2, 4).flat();
const LID_UV = floats(
  LID.map(([x, y]) => [x, y]),
  2,
);

/** By Cramer's rule, as a check that shares nothing with the query. */
function distanceTo([a, b, c], { origin, direction }, frontSign) {
  const [ab, ac, ao] = [b, c, origin].map((point) => vec3.subtract([], point, a));
  const triple = (p, q, r) => vec3.dot(p, vec3.cross([], q, r));
  const facing = -triple(direction, ab, ac);
  const [t, u, v] = [triple(ao, ab, ac), -triple(direction, ao, ac), -triple(direction, ab, ao)].map((x) => x / facing);
  return u >= 0 && v >= 0 && u + v <= 1 && t > 0.01 && facing * frontSign >= 0 ? t : Infinity;
}

test('a pick is the nearest triangle, under any transform and sidedness', async () => {
  const random = seededRandom(3);
  const vector = (reach) => [0, 1, 2].map(() => Math.fround(random.between(-reach, reach)));
  const transform = () => mat4.scale([], mat4.rotate([], mat4.fromTranslation([], vector(1)), 2, vector(1)), vector(2));
  let hits = 0;
  for (let round = 0; round < 20; round++) {
    const triangles = Array.from({ length: random.integer(1, 300) }, () => {
      const center = vector(1);
      return [0, 1, 2].map(() => vec3.add([], center, vector(0.3)).map(Math.fround));
    });
    const copies = [transform(), transform()].map((matrix) => matrix.map(Math.fround));
    const doubleSided = round % 2 === 0;
    const mesh = meshOf(geometryOf(triangles.flat(), { firstFace: 7 }), {
      matrix: transform(),
      material: { doubleSided },
      instances: Float32Array.from(copies.flat()),
      localBounds: { min: [-9, -9, -9], max: [9, 9, 9] },
    });
    for (let shot = 0; shot < 20; shot++) {
      const origin = vector(4);
      const ray = rayOf(origin, vec3.subtract([], vec3.add([], mesh.worldMatrix.slice(12), vector(0.5)), origin));
      let expected = { distance: Infinity };
      copies.forEach((copy, instance) => {
        const matrix = mat4.multiply([], mesh.worldMatrix, copy);
        triangles.forEach((triangle, index) => {
          const corners = triangle.map((corner) => vec3.transformMat4([], corner, matrix));
          const distance = distanceTo(corners, ray, doubleSided ? 0 : mat4.determinant(matrix));
          if (distance < expected.distance) expected = { distance, instance, face: index + 7 };
        });
      });
      const hit = await pickMeshes([mesh], ray);
      assert.deepEqual([hit?.face, hit?.instance], [expected.face, expected.instance]);
      if (!hit) continue;
      hits++;
      assertNear(hit.point, vec3.scaleAndAdd([], origin, ray.direction, expected.distance), 1e-9);
      assert.ok(vec3.dot(hit.normal, ray.direction) < 0);
    }
  }
  assert.ok(hits > 100);
});

test('no ray slips through at a vertex, and normals are interpolated', async () => {
  const points = sphere(12).flat();
  const mesh = meshOf(geometryOf(points, { attributes: { normal: floats(points, 3) } }));
  for (const point of points.filter(([, y]) => Math.abs(y) > 1e-9)) {
    const hit = await pickMeshes([mesh], rayOf([0, 0, 0], point.map(Math.fround)));
    assertNear(hit.normal, vec3.negate([], point));
  }
});

test('identical, infinite and missing triangles do no harm', async () => {
  const same = Array(500).fill(LID.slice(0, 3)).flat();
  const bad = [NaN, Infinity, 1e38].flatMap((value) => Array(3).fill([value, 0, 0]));
  const geometry = { ...geometryOf([...bad, ...same]), bounds: geometryOf(same).bounds };
  assertNear((await pickDown([meshOf(geometry), meshOf(geometryOf([]))], 0.7, 0.2)).distance, 9);
});

test('hidden meshes and those outside the near and far planes are skipped', async () => {
  const [low, high] = [0, 2].map((z) => meshOf(geometryOf(cube(1, [0, 0, z]).flat())));
  assert.equal((await pickDown([low, high], 0.3, 0.4)).mesh, high);
  assert.equal((await pickDown([low, high], 0.3, 0.4, { near: 8.5 })).mesh, low);
  assert.equal(await pickDown([low, high], 0.3, 0.4, { far: 6 }), null);
  assert.equal(await pickDown([meshOf(low.geometry, { hidden: true })], 0.3, 0.4), null);
});

test('a flattened mesh far from the origin is picked precisely', async () => {
  const matrix = mat4.scale([], mat4.fromTranslation([], [5e6, 0, 0]), [1, 1, 0]);
  const hit = await pickDown([meshOf(geometryOf(LID, { attributes: { uv: LID_UV } }), { matrix })], 5e6 + 0.3, 0.4);
  assertNear([...hit.point, ...hit.uv, ...hit.normal], [5e6 + 0.3, 0.4, 0, 0.3, 0.4, 0, 0, 1], 1e-8);
});

test('lines and points have a few pixels, and win over the surface that they lie on', async () => {
  const line = meshOf(geometryOf(LID.slice(0, 2), { mode: 'lines' }));
  assertNear((await pickDown([meshOf(geometryOf(LID)), line], 0.4, 0.03)).point, [0.4, 0, 1]);
  assert.equal(await pickDown([line], 0.4, 0.05), null);
  const row = Array.from({ length: 100 }, (_, i) => [i * 0.02, 0, 0]);
  const cloud = meshOf(geometryOf(row, { mode: 'points' }));
  const perspective = { pixelSize: 0, pixelGrowth: 0.001 };
  assert.equal((await pickDown([cloud], 1.002, 0.03, perspective)).face, 50);
  assert.equal(await pickDown([cloud], 1, 0.05, perspective), null);
});

test('holes follow the image, its wrapping and transform, opacity and vertex alpha', async () => {
  const levels = [Uint8Array.of(0, 255, 0, 0, 0, 0, 0, 255)];
  const image = { transcode: async () => ({ width: 2, height: 1, levels }) };
  const solidAt = async (material, attributes) => {
    const mesh = meshOf(geometryOf(LID, { attributes: { uv: LID_UV, ...attributes } }), { material });
    return [!!(await pickDown([mesh], 0.25, 0.4)), !!(await pickDown([mesh], 0.75, 0.4))].map(Number).join('');
  };
  const masked = (map, rest) => ({ alphaMode: 'mask', maps: { color: { image, ...map } }, ...rest });
  const transform = [1, 0, 0, 1, 1, 0];
  assert.equal(await solidAt(masked()), '01');
  assert.equal(await solidAt(masked({}, { alphaMode: 'opaque' })), '11');
  assert.equal(await solidAt(masked({}, { opacity: 0.4 })), '00');
  assert.equal(await solidAt(masked({}, { alphaMode: 'blend', opacity: 0.1 })), '01');
  assert.equal(await solidAt(masked({ transform })), '01');
  assert.equal(await solidAt(masked({ transform, wrapS: 33648 })), '10');
  assert.equal(await solidAt(masked({ transform, wrapS: 33071 })), '11');
  assert.equal(await solidAt(masked({ uvSet: 1 }), { uv1: floats(Array(12).fill(0.1), 2) }), '00');
  assert.equal(await solidAt({ alphaMode: 'mask', maps: { alpha: { image } } }), '00');
  const fading = LID.map(([x]) => [1, 1, 1, 1 - x]);
  assert.equal(await solidAt({ alphaMode: 'mask' }, { color: floats(fading, 4) }), '10');
});

test('picks and bounds follow the pose: morphs first, then the skin', async () => {
  const attributes = { joints: floats(Array(24).fill(0), 4), weights: floats(Array(24).fill(0.25), 4) };
  const morphTargets = [{ position: Float32Array.from(LID.flatMap(() => [2, 0, 0])) }];
  const deformation = { joints: Float32Array.from(identity()), weights: Float32Array.of(0), version: 0, bend };
  const localBounds = { min: [-9, -9, -9], max: [9, 9, 9] };
  const mesh = meshOf(geometryOf(LID, { attributes, morphTargets }), { deformation, localBounds });
  assert.ok(await pickDown([mesh], 0.3, 0.4));
  mat4.fromScaling(deformation.joints, [2, 1, 1]);
  deformation.weights[0] = 1;
  deformation.version++;
  assert.equal(await pickDown([mesh], 0.3, 0.4), null);
  assertNear((await pickDown([mesh], 5.5, 0.4)).point, [5.5, 0.4, 1]);
  assert.deepEqual(posedBounds(mesh), { min: [4, 0, 1], max: [6, 1, 1] });
});

test('posed bounds are tight on a turned mesh', () => {
  const mesh = meshOf(geometryOf(sphere(8).flat()), { matrix: mat4.fromZRotation([], Math.PI / 4) });
  assertNear(posedBounds(mesh).max, [1, 1, 1]);
});
