import assert from 'node:assert/strict';
import { test } from 'node:test';
import { areaVector, assertSurvivesDamage, listPrimitives, load, messagesOf } from '../support/meshes.js';

const FORMATS = ['ascii', 'binary_little_endian', 'binary_big_endian'];
const TYPES = {
  char: 'Int8',
  uchar: 'Uint8',
  short: 'Int16',
  ushort: 'Uint16',
  int: 'Int32',
  uint: 'Uint32',
  float: 'Float32',
  double: 'Float64',
};
const XYZ = 'float x,float y,float z';
const SQUARE = [
  [0, 0, 0],
  [1, 0, 0],
  [1, 1, 0],
  [0, 1, 0],
];
const INDICES = 'list uchar int vertex_indices';

/** Each element is its name, its properties split by commas, and its records. */
function ply(format, elements, { ending = '\n', comment = 'none' } = {}) {
  const lines = ['ply', `format ${format} 1.0`, `comment ${comment}`];
  const body = [];
  const write = (type, value) => {
    const view = new DataView(new ArrayBuffer(globalThis[`${TYPES[type]}Array`].BYTES_PER_ELEMENT));
    view[`set${TYPES[type]}`](0, value, format === FORMATS[1]);
    body.push(Buffer.from(format === 'ascii' ? `${value} ` : view.buffer));
  };
  for (const [name, declared, records] of elements) {
    const properties = declared.split(',');
    lines.push(`element ${name} ${records.length}`, ...properties.map((property) => `property ${property}`));
    for (const record of records) {
      record.forEach((value, i) => {
        const [type, lengthType, itemType] = properties[i].split(' ');
        if (type !== 'list') return write(type, value);
        write(lengthType, value.length);
        for (const item of value) write(itemType, item);
      });
      if (format === 'ascii') body.push(Buffer.from(ending));
    }
  }
  return Buffer.concat([Buffer.from([...lines, 'end_header', ''].join(ending)), ...body]);
}
const mesh = (format, faces, properties = INDICES, options) =>
  ply(
    format,
    [
      ['vertex', XYZ, SQUARE],
      ['face', properties, faces],
    ],
    options,
  );
const read = async (content, options) => listPrimitives(await load('ply', content, options));

test('the header drives the reader, for every type, byte order and line ending', async () => {
  for (const format of FORMATS) {
    for (const [index, type] of Object.keys(TYPES).entries()) {
      // The first byte of binary data is a line feed.
      const elements = [
        ['camera', 'uchar a,list short double b', [[10, [1, 2]]]],
        ['vertex', `${type} z,list uchar char junk,${type} x,${type} y`, SQUARE.map(([x, y]) => [7, [1], x, y])],
        ['face', `short flags,list uchar ${type} vertex_index`, [[9, [1, 2, 3]]]],
      ];
      const content = ply(format, elements, { ending: ['\n', '\r\n', '\r'][index % 3] });
      const [{ position }] = await read(content, { chunkSize: 1 + index });
      assert.deepEqual(position, [
        [1, 0, 7],
        [1, 1, 7],
        [0, 1, 7],
      ]);
    }
  }
});

test('colours span the range of their type, under any of their names', async () => {
  const cases = [
    ['uchar', 'red green blue', 255],
    ['ushort', 'r g b', 65535],
    ['float', 'diffuse_red diffuse_green diffuse_blue', 1],
  ];
  for (const [type, names, white] of cases) {
    const properties = [XYZ, ...names.split(' ').map((name) => `${type} ${name}`)].join();
    const [point] = await read(ply('ascii', [['vertex', properties, [[1, 2, 3, white, white / 5, 0]]]]));
    assert.deepEqual([point.mode, point.color], ['points', [[255, 51, 0]]]);
  }
});

test('colours and texture coordinates on faces split the vertices that they share', async () => {
  const faces = [
    [[0, 1, 2], [0, 0, 1, 0, 1, 1], 255, 0, 0],
    [[0, 2, 3], [0.5, 0.25, 1, 1, 0, 1], 0, 0, 255],
  ];
  const properties = `${INDICES},list uchar float texcoord,uchar red,uchar green,uchar blue`;
  const content = mesh(FORMATS[1], faces, properties, { comment: 'TextureFile My Scan.png' });
  const bare = await load('ply', content);
  assert.deepEqual(
    listPrimitives(bare).map(({ uv, color }) => [...uv[0], ...color[0]]),
    [
      [0, 1, 255, 0, 0],
      [0.5, 0.75, 0, 0, 255],
    ],
  );
  assert.match(messagesOf(bare).join(), /My Scan\.png/);
  const textured = await load('ply', content, { files: { 'My Scan.png': 'image' } });
  assert.equal(textured.materials[0].maps.color.image.name, 'My Scan.png');
});

test('strips keep one winding, and edges are lines', async () => {
  const strips = ['tristrips', 'list int int vertex_indices', [[[0, 1, 3, 2, -1, 0, 1, 2]]]];
  const primitives = await read(
    ply(FORMATS[1], [['vertex', XYZ, SQUARE], strips, ['edge', 'int vertex1,int vertex2', [[0, 2]]]]),
  );
  assert.deepEqual(primitives.pop().position, [SQUARE[0], SQUARE[2]]);
  assert.deepEqual(
    primitives.map(({ position }) => areaVector(position)[2]),
    [0.5, 0.5, 0.5],
  );
});

test('splats are coloured points, with a warning', async () => {
  const model = await load(
    'ply',
    ply(FORMATS[1], [['vertex', `${XYZ},float f_dc_0,float f_dc_1,float f_dc_2`, [[0, 0, 0, 1, -1, 9]]]]),
  );
  assert.deepEqual(listPrimitives(model)[0].color, [[199, 56, 255]]);
  assert.match(messagesOf(model).join(), /splats/);
});

test('bad indices and cuts give what is there and one warning, or an error if nothing is', async () => {
  for (const format of FORMATS) {
    const whole = mesh(format, [[[0, 1, 2]], [[0, 2, 3]]]);
    for (const content of [whole.subarray(0, -4), mesh(format, [[[0, 1, 2]], [[0, 1, 4]], [[0, 1, -1]]])]) {
      const model = await load('ply', content);
      assert.deepEqual([listPrimitives(model).length, messagesOf(model).length], [1, 1]);
    }
    for (const end of [60, -30])
      await assert.rejects(load('ply', whole.subarray(0, end)), { code: 'format', message: /cut off/ });
  }
  await assert.rejects(load('ply', 'ply\nformat ascii 1.0\nelement vertex 4000000000\nend_header\n'), {
    code: 'limit',
  });
  await assert.rejects(load('ply', 'Dear reader'), { code: 'format', message: /not PLY/ });
});

test('random damage never gives garbage', async () => {
  const faces = Array(3).fill([[0, 1, 2, 3], [0, 0, 1, 0, 1, 1, 0, 1], 0, 9, 9, 9]);
  for (const format of FORMATS) {
    await assertSurvivesDamage('ply', mesh(format, Array(20).fill([[0, 1, 2, 3]])));
    const rich = ply(format, [
      ['vertex', `${XYZ},float nx,float ny,float nz`, SQUARE.map((point) => [...point, 0, 0, 1])],
      ['face', `${INDICES},list uchar float texcoord,int texnumber,uchar red,uchar green,uchar blue`, faces],
      ['tristrips', 'list int int vertex_indices', [[[0, 1, 3, 2, -1, 0, 1, 2]]]],
      ['edge', 'int vertex1,int vertex2', [[0, 2]]],
    ]);
    await assertSurvivesDamage('ply', rich);
  }
});
