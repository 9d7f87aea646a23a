import assert from 'node:assert/strict';
import { test } from 'node:test';
import parseObj from '../../src/formats/obj/obj.kernel.ts';
import { CUBE_OBJ, sphereObj } from '../support/fixtures.js';
import { hostFor } from '../support/job-host.js';
import { seededRandom } from '../support/random.js';

async function isSolid(obj) {
  const { nodes } = await parseObj()(undefined, hostFor(obj));
  return nodes[0].primitives[0].geometry.solid;
}

const reverse = (face) => `f ${face.split(' ').slice(1).reverse().join(' ')}`;
const insideOut = (obj) => obj.replace(/^f .*/gm, reverse);
/** A second cube, half the size and to the side. */
const smallCube = CUBE_OBJ.replace(
  /^v (\S+) (\S+) (\S+)/gm,
  (_, x, y, z) => `v ${x / 2 + 3} ${y / 2} ${z / 2}`,
).replace(/^f .*/gm, (face) => face.replace(/\d+/g, (index) => Number(index) + 8));

test('closed shells that face outward are solid', async () => {
  for (const obj of [CUBE_OBJ, sphereObj(), CUBE_OBJ + smallCube]) assert.equal(await isSolid(obj), true);
});

test('a shell that is inside out is not, even beside a larger one', async () => {
  for (const obj of [insideOut(CUBE_OBJ), CUBE_OBJ + insideOut(smallCube)]) assert.equal(await isSolid(obj), false);
});

test('one face missing or turned over is noticed', async () => {
  const { integer } = seededRandom(7);
  const lines = sphereObj(12).split('\n');
  const firstFace = lines.findIndex((line) => line[0] === 'f');
  for (let trial = 0; trial < 40; trial++) {
    const at = integer(firstFace, lines.length - 1);
    assert.equal(await isSolid(lines.with(at, trial % 2 ? '' : reverse(lines[at])).join('\n')), false, `line ${at}`);
  }
});
