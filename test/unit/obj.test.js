import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createMaterial } from '../../src/scene/material.ts';
import {
  areaVector,
  assertNear,
  assertSurvivesDamage,
  listPrimitives,
  load,
  measure,
  messagesOf,
} from '../support/meshes.js';
import { seededRandom } from '../support/random.js';

const SQUARE = 'v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n';
const RICH = `# a comment\n${SQUARE}vt 0.25 0.125\nvn 0 0 2\no Dé\nusemtl a\\b\nf 1/1/1 2/1/1 3/1/1 4/1/1\nl 1 2 3\np 4\n`;
const read = async (text, options) => listPrimitives(await load('obj', text, options));

test('a file reads the same however it was saved or split into chunks', async () => {
  const clean = await read(RICH);
  assert.deepEqual(clean.map(({ mode }) => mode).join(), 'triangles,triangles,lines,lines,points');
  assert.deepEqual(
    [clean[0].part, clean[0].material, clean[0].uv[0], clean[0].normal[0]],
    ['Dé', 'a\\b', [0.25, 0.875], [0, 0, 1]],
  );
  const utf16 = () => Buffer.from(`\ufeff${RICH}`, 'utf16le');
  const saved = [
    ...['\r\n', '\r', ' \n\n\t', ' # note\n'].map((ending) => RICH.replaceAll('\n', ending)),
    ...['\t', '  ', ' \\\n', '\\\r\n'].map((blank) => RICH.replace(/ (?=\d)/g, blank)),
    RICH.replace(/^\w+/gm, (word) => word.toUpperCase()),
    RICH.replace('a comment', 'C:\\models\\'),
    RICH.replaceAll('.', ','),
    RICH.trim(),
    `\ufeff${RICH}`,
    utf16(),
    utf16().swap16(),
  ];
  for (const text of saved) {
    for (const chunkSize of [1, 7, Infinity]) assert.deepEqual(await read(text, { chunkSize }), clean, `${text}`);
  }
});

test('numbers in every notation match Number()', async () => {
  const random = seededRandom(1);
  const words = Array.from({ length: 900 }, () => {
    const value = random.between(-1, 1) * 10 ** random.integer(-8, 8);
    return random.choose([
      value.toFixed(28),
      value.toExponential(7).toUpperCase(),
      `${value}`,
      `+${Math.abs(value | 0)}.`,
    ]);
  });
  const points = await read(words.map((word, i) => (i % 3 ? ` ${word}` : `\nv ${word}`)).join(''));
  const ratios = points
    .flatMap(({ position }) => position[0])
    .map((value, i) => (value === +words[i] ? 1 : value / words[i]));
  assertNear(ratios, Array(words.length).fill(1), 1e-7);
});

test('negative indices count back from what has been read of each kind', async () => {
  const [first, second] = await read(`${SQUARE}vt 1 1\nf -3/-1 -2/-1 -1/-1\nv 5 5 5\nvt 0.5 1\nf -1/-1 -2/-2 -3/-1\n`);
  assert.deepEqual(
    [first.position[2], second.position[0]],
    [
      [0, 1, 0],
      [5, 5, 5],
    ],
  );
  assert.deepEqual(
    second.uv.map(([u]) => u),
    [0.5, 1, 0.5],
  );
});

test('concave polygons keep their area and winding in any plane', async () => {
  const random = seededRandom(2);
  for (let round = 0; round < 200; round++) {
    const size = random.choose([4, 4, 5, 9, 120, 700]);
    const axis = round % 3;
    const turn = (random.choose([-2, 2]) * Math.PI) / size;
    const points = Array.from({ length: size }, (_, i) => {
      const point = [0, 0, 0];
      const [radius, angle] = [random.between(0.1, 2), (i + random.between(0, 0.9)) * turn];
      point[(axis + 1) % 3] = radius * Math.cos(angle);
      point[(axis + 2) % 3] = radius * Math.sin(angle);
      return point;
    });
    const area = points.reduce(
      (sum, point, i) => sum + areaVector([[0, 0, 0], point, points[(i + 1) % size]])[axis],
      0,
    );
    const triangles = await read(
      `${points.map((p) => `v ${p.join(' ')}\n`).join('')}f ${points.map((_, i) => i + 1).join(' ')}\n`,
    );
    const areas = triangles.map(({ position }) => areaVector(position)[axis]);
    assert.ok(areas.every((each) => each * area >= 0));
    assertNear(
      areas.reduce((sum, each) => sum + each),
      area,
    );
  }
});

test('a convex polygon is a fan, even where rounding makes its edge ragged', async () => {
  const angles = Array.from({ length: 30000 }, (_, i) => (i / 30000) * 2 * Math.PI);
  const vertices = angles.map((angle) => `v ${Math.cos(angle)} ${Math.sin(angle)} 0\n`).join('');
  const { nodes } = await load('obj', `${vertices}f ${angles.map((_, i) => i + 1).join(' ')}\n`);
  assert.ok(nodes[0].primitives[0].geometry.indices.every((vertex, i) => i % 3 || vertex === 0));
});

test('parts of one name join, and faces keep the numbers that the file gives them', async () => {
  const primitives = await read(`${SQUARE}g a\nf 1 2 3 4\ng b\nf 1 2 9\nf 1 2 3\nl 1 2\ng a\nf 1 3 4\n`);
  assert.equal(primitives.map(({ part, face }) => part + face).join(), 'a0,a0,a3,b2,b0');
});

test('normals follow smoothing groups, and otherwise the angle between faces', async () => {
  const ridge = async (height, first = '', second = '') => {
    const vertices = `v 0 0 ${height}\nv 0 1 ${height}\nv -1 0 0\nv 1 0 0\n`;
    return (await read(`${vertices}${first}\nf 1 2 3\n${second}\nf 1 4 2\n`))[0].normal?.[0];
  };
  const sharp = [-Math.SQRT1_2, 0, Math.SQRT1_2];
  assertNear(await ridge(0.2), [0, 0, 1]);
  assertNear(await ridge(1), sharp);
  assertNear(await ridge(1, 's 1'), [0, 0, 1]);
  assertNear(await ridge(1, 's 1', 's 2'), sharp);
  assertNear(await ridge(1, 's off', 's 2'), sharp);
  assert.equal(await ridge(0.2, 's off'), undefined);
});

test('faces with and without normals and texture coordinates mix', async () => {
  const [given, bare] = await read(`${SQUARE}vn 1 0 0\nvt 1 0.5\nf 1/1/1 2/1/1 3/1/1\nf 1 3 4\n`);
  assert.deepEqual(
    [given.normal[0], given.uv[0], bare.normal[0], bare.uv[0]],
    [
      [1, 0, 0],
      [1, 0.5],
      [0, 0, 1],
      [0, 1],
    ],
  );
});

test('vertex colours go only to the objects that have them, untinted', async () => {
  for (const color of ['1 0 0.2', '255 0 51']) {
    const model = await load('obj', `${SQUARE.replaceAll('\n', ` ${color}\n`)}${SQUARE}o a\nf 1 2 3\no b\nf 5 6 7\n`);
    assert.deepEqual(
      listPrimitives(model).map(({ color }) => color?.[0]),
      [[255, 0, 51], undefined],
    );
    assert.deepEqual(
      model.materials.map(({ color }) => color[0]),
      [1, createMaterial().color[0]],
    );
  }
});

test('far coordinates keep their millimetres, and near ones are not moved', async () => {
  const far = await load(
    'obj',
    'v 0 0 0\nv 500000.001 6000000.002 0\nv 500001 6000000.5 0\nv 500001 6000001 0\nf 2 3 4\n',
  );
  assertNear(measure(far).min, [500000.001, 6000000.002, 0]);
  assert.equal((await load('obj', `${SQUARE}f 1 2 3\n`)).origin, undefined);
});

test('damaged faces are left out, with one warning', async () => {
  const faces = ['1 2 0', '1 2 99', '1 2 -9', '1 2 5', '1 2 6', '1 2', '1 2 3x', '1 2 4294967299', '1 2 3'];
  const model = await load('obj', `${SQUARE}v nan 0 0\nv 1.#INF 0 0\n${faces.map((face) => `f ${face}\n`).join('')}`);
  assert.deepEqual(
    listPrimitives(model).map(({ face }) => face),
    [8],
  );
  assert.match(messagesOf(model).join('|'), /^8 of [^|]*$/);
});

test('a cut-off file draws its faces with a warning, or fails if it has none', async () => {
  for (const end of ['f 1 2', 'f 1//1 2//1 3', 'v 1 -']) {
    const model = await load('obj', `${SQUARE}vn 0 0 1\nf 1 2 3\n${end}`);
    assert.equal(listPrimitives(model).length, 1);
    assert.match(messagesOf(model).join('|'), /^[^|]*cut off[^|]*$/);
  }
  for (const text of [`${SQUARE}v 1`, `# Faces: 2\n${SQUARE}`]) {
    await assert.rejects(load('obj', text), { code: 'format', message: /cut off/ });
  }
  await assert.rejects(load('obj', 'Dear reader,\nf is a letter.\n'), { code: 'format', message: /not OBJ/ });
});

test('a primitive of more than 65,535 vertices gets 32-bit indices', async () => {
  const text = Array.from({ length: 16384 }, (_, i) => `${SQUARE.replace(/0$/gm, i)}f -4 -3 -2 -1\n`).join('');
  const { indices } = (await load('obj', text)).nodes[0].primitives[0].geometry;
  assert.deepEqual([indices.constructor, indices.at(-1)], [Uint32Array, 65535]);
});

test('random damage never gives garbage', () =>
  assertSurvivesDamage('obj', `${RICH}v .5 .4 0 1 0 0\ns 1\nf 1 2 5 3 4\ng b\nf -1//1 -2//1 -3\nf 1 2 3 4 2\n`));

test('corners whose indices are all alike read the same as any, even where that ends or runs out', async () => {
  const head = `${SQUARE}vt 0 1\nvt .25 1\nvt .5 1\n`;
  const us = async (faces) => (await read(head + faces)).flatMap(({ uv }) => uv.map(([u]) => u));
  assert.deepEqual(await us('vt .75 1\nf 1/1 2/2 3/3\nf 1/1 3/3 4/4\n'), [0, 0.25, 0.5, 0, 0.5, 0.75]);
  assert.deepEqual(await us('vt .75 1\nf 1/1 2/2 3/3\nf 1/2 3/3 4/4\n'), [0, 0.25, 0.5, 0.25, 0.5, 0.75]);
  assert.deepEqual(await us('f 1/1 2/2 3/3\nf 1/1 3/3 4/4\n'), [0, 0.25, 0.5, 0, 0.5, 0]);
});
