import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear, assertSurvivesDamage, listPrimitives, load, measure, messagesOf } from '../support/meshes.js';
import { seededRandom } from '../support/random.js';

const TRIANGLES = [
  [0, 0, 0, 1.5, 0, 0, 1.5, 1, 0],
  [0, 0, 0, 1.5, 1, 0, 0, 1, 0],
];
const facet = (points) =>
  `facet normal 0 0 0\nouter loop\n${[0, 3, 6].map((at) => `vertex ${points.slice(at, at + 3).join(' ')}\n`).join('')}endloop\nendfacet\n`;
const ascii = (name, triangles = TRIANGLES) => `solid ${name}\n${triangles.map(facet).join('')}endsolid ${name}\n`;
function binary({ header = '', triangles = TRIANGLES, count = triangles.length, words = [] } = {}) {
  const bytes = Buffer.alloc(84 + 50 * triangles.length);
  bytes.write(header, 'latin1');
  bytes.writeUInt32LE(count, 80);
  triangles.forEach((points, face) => {
    points.forEach((value, i) => bytes.writeFloatLE(value, 96 + face * 50 + i * 4));
    bytes.writeUInt16LE(words[face] ?? 0, 132 + face * 50);
  });
  return bytes;
}

test('ASCII and binary give the triangles of the file, in chunks of any size', async () => {
  const random = seededRandom(3);
  const triangles = Array.from({ length: 60 }, () => Array.from({ length: 9 }, () => random.integer(-1, 1) / 2));
  const text = ascii('pièce', triangles);
  const saved = [
    text,
    text.toUpperCase(),
    text.replaceAll('\n', '\r\n\t').trim(),
    text.replaceAll('.', ','),
    text.replaceAll('\n', ' '),
  ];
  for (const content of [...saved, binary({ triangles, header: 'solid facet endsolid' })]) {
    for (const chunkSize of [7, Infinity]) {
      const primitives = listPrimitives(await load('stl', content, { chunkSize }));
      assert.deepEqual(
        primitives.map(({ position }) => position.flat()),
        triangles,
      );
    }
  }
});

test('equal corners share a vertex', async () => {
  assert.deepEqual([...(await load('stl', binary())).nodes[0].primitives[0].geometry.indices], [0, 1, 2, 0, 2, 3]);
});

test('each solid is a part, and faces count through the file', async () => {
  const model = await load('stl', ascii('a') + ascii('empty', []) + ascii('b c') + ascii('a'));
  assert.equal(
    listPrimitives(model)
      .map(({ part, face }) => part + face)
      .join(),
    'a0,a1,a4,a5,b c2,b c3',
  );
  assert.deepEqual(model.warnings, []);
});

test('a wrong count, a NaN or a cut gives what is there and one warning', async () => {
  const cases = [
    [binary({ count: 0 }), 2],
    [binary({ count: 1 }), 1],
    [binary({ count: 2 ** 32 - 1 }), 2],
    [binary().subarray(0, 150), 1],
    [binary({ triangles: [TRIANGLES[0], Array(9).fill(NaN)] }), 1],
    [ascii('a').slice(0, -33), 1],
    [`${ascii('a').slice(0, ascii('a').lastIndexOf('vertex'))}vert\n`, 1],
  ];
  for (const [content, count] of cases) {
    const model = await load('stl', content);
    assert.deepEqual([listPrimitives(model).length, messagesOf(model).length], [count, 1]);
  }
});

test('an empty file, or one of another kind, is a format error', async () => {
  for (const content of [Buffer.alloc(40), binary({ triangles: [] }), ascii('a', [])]) {
    await assert.rejects(load('stl', content), { code: 'format', message: /empty/ });
  }
  const random = seededRandom(4);
  for (const content of [
    Uint8Array.from({ length: 5000 }, () => random.integer(0, 255)),
    Buffer.alloc(999),
    'Dear reader',
  ]) {
    await assert.rejects(load('stl', content), { code: 'format', message: /not STL/ });
  }
});

test('facet colours follow Magics after COLOR=, and VisCAM otherwise', async () => {
  const colors = async (options) => listPrimitives(await load('stl', binary(options))).map(({ color }) => color?.[0]);
  assert.deepEqual(await colors({ header: 'COLOR=\x01\x02\x03\xff', words: [31, 0x8000] }), [
    [255, 0, 0],
    [1, 2, 3],
  ]);
  assert.deepEqual(await colors({ words: [0x801f, 0xfc00] }), [
    [0, 0, 255],
    [255, 0, 0],
  ]);
  assert.deepEqual(await colors({ words: [0x2020, 0x2020] }), [undefined, undefined]);
  assert.deepEqual((await load('stl', binary({ header: 'COLOR=\0\xff\0\xff' }))).materials[0].color, [0, 1, 0]);
});

test('far coordinates keep their millimetres', async () => {
  const model = await load('stl', ascii('a', [TRIANGLES[0].map((value) => value + 6000000.001)]));
  assertNear(measure(model).min, Array(3).fill(6000000.001));
});

test('random damage never gives garbage', async () => {
  for (const content of [ascii('a'), binary()]) await assertSurvivesDamage('stl', content);
});
