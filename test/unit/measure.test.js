import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mat4 } from 'gl-matrix';
import { measureMeshes } from '../../src/assets/measure.ts';
import { identity } from '../../src/scene/math.ts';
import { seededRandom } from '../support/random.js';
import { assertNear, cube, geometryOf, meshOf, sphere } from '../support/solids.js';

const solid = (triangles, options) => meshOf(geometryOf(triangles.flat()), options);
const reverse = (triangle) => triangle.toReversed();

async function expectMeasures(meshes, area, volume, closed, tolerance) {
  const measures = await measureMeshes(meshes, identity());
  assertNear([measures.area, measures.volume], [area, volume], tolerance);
  assert.equal(measures.closed, closed);
}

test('a cube is closed, also when split across meshes', async () => {
  await expectMeasures([solid(cube(2))], 24, 8, true);
  await expectMeasures([solid(cube(2).slice(0, 5)), solid(cube(2).slice(5))], 24, 8, true);
});

test('a sphere is closed across its seam, and open without one triangle', async () => {
  await expectMeasures([solid(sphere(64))], 4 * Math.PI, (4 * Math.PI) / 3, true, 0.01);
  await expectMeasures([solid(sphere(64).toSpliced(61, 1))], 4 * Math.PI, (4 * Math.PI) / 3, false, 0.01);
});

test('nothing, and a sheet with a back, are not closed', async () => {
  await expectMeasures([], 0, 0, false);
  const sheet = cube().slice(0, 6);
  await expectMeasures([solid([...sheet, ...sheet.map(reverse)])], 6, 0, false);
});

test('degenerate triangles and lines change nothing', async () => {
  const [a, b] = cube()[0];
  const litter = [
    [a, a, b],
    [a, b, [0, 0.25, 0]],
  ];
  await expectMeasures([solid([...cube(), ...litter]), meshOf(geometryOf([a, b], { mode: 'lines' }))], 6, 1, true);
});

test('a cavity is taken off, and a solid that is inside out is added', async () => {
  const hollow = [...cube(3), ...cube(1, [1, 1, 1]).map(reverse)];
  await expectMeasures([solid(hollow)], 60, 26, true);
  await expectMeasures([solid(hollow.map(reverse))], 60, 26, true);
  await expectMeasures([solid([...cube(), ...cube(1, [3, 0, 0]).map(reverse)])], 12, 2, true);
});

test('solids may share an edge or a side', async () => {
  await expectMeasures([solid([...cube(), ...cube(1, [1, 1, 0])])], 12, 2, true);
  await expectMeasures([solid([...cube(), ...cube(1, [1, 0, 0])])], 12, 2, true);
});

test('instances count, mirrored or not, and `toFileSpace` scales', async () => {
  const instances = Float32Array.from([...identity(), ...mat4.fromScaling([], [-2, 1, 1])]);
  await expectMeasures([solid(cube(), { instances })], 16, 3, true);
  assertNear((await measureMeshes([solid(cube())], mat4.fromScaling([], [10, 10, 10]))).volume, 1000);
});

test('volume holds for any winding, turn and distance from the origin', async () => {
  const random = seededRandom(1);
  for (let round = 0; round < 40; round++) {
    const vector = (reach) => [0, 1, 2].map(() => random.between(-reach, reach));
    const matrix = mat4.rotate([], mat4.fromTranslation([], vector(1e7)), random.between(0, 6), vector(1));
    mat4.scale(matrix, matrix, [random.choose([-1, 1]), 2, 3]);
    const triangles = cube().map((triangle) => (random.next() < 0.5 ? reverse(triangle) : triangle));
    await expectMeasures([solid(triangles, { matrix })], 22, 6, true, 1e-9);
  }
});
