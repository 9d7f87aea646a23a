import assert from 'node:assert/strict';
import { test } from 'node:test';
import { edgeIndices } from '../../src/assets/edges.ts';
import { seededRandom } from '../support/random.js';
import { cube, geometryOf, sphere } from '../support/solids.js';

const count = async (triangles, kind, options) =>
  (await edgeIndices(geometryOf(triangles.flat(), options), kind)).length / 2;

test('a quad shows no diagonal', async () => {
  const faces = Uint32Array.from(cube(), (_, triangle) => triangle >> 1);
  assert.equal(await count(cube(), 'all', { faces }), 12);
  assert.equal(await count(cube(), 'all'), 18);
});

test('creases are sharp edges and borders, whatever the winding', async () => {
  const mixed = cube().map((triangle, i) => (i % 3 ? triangle : triangle.toReversed()));
  assert.equal(await count(mixed, 'creases'), 12);
  assert.equal(await count(sphere(16), 'creases'), 0);
  assert.equal(await count(cube().slice(0, 2), 'creases'), 4);
});

test('vertices that may part are not joined', async () => {
  assert.equal(await count(cube(), 'all', { morphTargets: [{}] }), 36);
});

test('each edge of any triangles comes once', async () => {
  const random = seededRandom(2);
  for (let round = 0; round < 50; round++) {
    const points = Array.from({ length: 30 }, () => [0, 1, 2].map(() => random.integer(-1, 1)));
    const indices = Uint16Array.from({ length: random.integer(0, 60) * 3 }, () => random.integer(0, 29));
    const name = (a, b) => [points[a], points[b]].sort().join(' ');
    const expected = new Set();
    for (let i = 0; i < indices.length; i += 3) {
      const [a, b, c] = indices.subarray(i);
      if (new Set([a, b, c].map((vertex) => `${points[vertex]}`)).size < 3) continue;
      expected.add(name(a, b)).add(name(b, c)).add(name(c, a));
    }
    const pairs = await edgeIndices(geometryOf(points, { indices }), 'all');
    const found = Array.from({ length: pairs.length / 2 }, (_, i) => name(pairs[i * 2], pairs[i * 2 + 1]));
    assert.deepEqual(found.sort(), [...expected].sort());
  }
});
