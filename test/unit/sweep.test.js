import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sweep } from '../../src/formats/mesh/sweep.ts';
import { FUZZ } from '../support/fuzz.js';
import { seededRandom } from '../support/random.js';

const areaOf = (points) =>
  points.reduce((sum, [x, y], i) => sum + (points.at(i - 1)[0] * y - points.at(i - 1)[1] * x) / 2, 0);

function assertCovered(points) {
  const corners = sweep(new Float32Array(points.flat()));
  assert.ok(corners, JSON.stringify(points));
  let covered = 0;
  for (let i = 0; i < corners.length; i += 3) {
    const area = areaOf(corners.slice(i, i + 3).map((corner) => points[corner]));
    assert.ok(area >= 0, JSON.stringify(points));
    covered += area;
  }
  assert.equal(covered, areaOf(points));
}

/** The outline of squares that grow from one, with a cut wherever two meet that did not grow from each other. */
function maze(random, cells) {
  const points = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ];
  const taken = new Set(['1,1']);
  while (taken.size < cells) {
    const i = random.integer(0, points.length - 1);
    const [[x, y], [toX, toY]] = [points.at(i - 1), points[i]];
    const [outX, outY] = [toY - y, x - toX];
    const middle = `${x + toX + outX},${y + toY + outY}`;
    if (!taken.has(middle)) points.splice(i, 0, [x + outX, y + outY], [toX + outX, toY + outY]);
    taken.add(middle);
  }
  return points;
}

test('outlines that touch themselves, with level edges and corners in line, are covered exactly', () => {
  const random = seededRandom(1);
  for (let round = 0; round < 200 * FUZZ; round++) {
    const slant = random.integer(-1, 1);
    const points = maze(random, random.integer(1, 60)).map(([x, y]) => [x, y + slant * x]);
    assertCovered(points.flatMap((point) => (random.next() < 0.1 ? [point, point] : [point])));
  }
});

test('a tangle gives nothing, or corners of its own', () => {
  const random = seededRandom(2);
  let refused = 0;
  for (let round = 0; round < 500 * FUZZ; round++) {
    const size = random.integer(5, 30);
    const corners = sweep(Float32Array.from({ length: size * 2 }, () => random.integer(0, 5)));
    if (!corners) refused++;
    else assert.ok(corners.length <= (size - 2) * 3 && corners.every((corner) => corner < size));
  }
  assert.ok(refused > 400);
});
