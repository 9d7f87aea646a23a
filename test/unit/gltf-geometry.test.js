import assert from 'node:assert/strict';
import { test } from 'node:test';
import { toFloats } from '../../src/scene/geometry.ts';
import { GltfBuilder, QUAD } from '../support/gltf-builder.js';
import { geometriesOf, read } from '../support/gltf-host.js';
import { seededRandom } from '../support/random.js';

async function readOne(primitive, file = new GltfBuilder()) {
  file.meshNode(primitive);
  const model = await read(file);
  return { ...geometriesOf(model)[0], warnings: model.warnings };
}

test('strips, fans and loops become lists that keep their winding', async () => {
  const expected = [
    ['points', [3, 2, 1, 0]],
    ['lines', [3, 2, 1, 0]],
    ['lines', [3, 2, 2, 1, 1, 0, 0, 3]],
    ['lines', [3, 2, 2, 1, 1, 0]],
    ['triangles', [3, 2, 1]],
    ['triangles', [3, 2, 1, 2, 0, 1]],
    ['triangles', [2, 1, 3, 1, 0, 3]],
  ];
  for (const [mode, list] of expected.entries()) {
    const geometry = await readOne({ ...QUAD, mode, indices: new Uint8Array([3, 2, 1, 0]) });
    assert.deepEqual([geometry.mode, [...geometry.indices]], list);
  }
  assert.deepEqual([...(await readOne({ POSITION: QUAD.POSITION, mode: 5 })).indices], [0, 1, 2, 1, 3, 2]);
});

test('any type, offset, stride and sparse substitution gives the values that were written', async () => {
  const random = seededRandom(1);
  const types = [
    [Int8Array, 5120, 'setInt8', 127],
    [Uint8Array, 5121, 'setUint8', 255],
    [Int16Array, 5122, 'setInt16', 32767],
    [Uint16Array, 5123, 'setUint16', 65535],
    [Float32Array, 5126, 'setFloat32', 1],
  ];
  for (let round = 0; round < 200; round++) {
    const [Type, componentType, set, largest] = random.choose(types);
    const unit = Type.BYTES_PER_ELEMENT;
    const [count, byteOffset, normalized] = [random.integer(1, 9), random.integer(0, 5), random.next() < 0.5];
    const byteStride = unit * random.integer(3, 8);
    const values = Array.from({ length: count * 3 }, () => random.integer(0, 100));
    const bytes = new DataView(new ArrayBuffer(byteOffset + byteStride * (count - 1) + 3 * unit));
    values.forEach((value, i) => bytes[set](byteOffset + Math.floor(i / 3) * byteStride + (i % 3) * unit, value, true));
    const file = new GltfBuilder();
    const bufferView = file.view(bytes, { byteStride });
    const accessor = { bufferView, byteOffset, componentType, type: 'VEC3', count, normalized };
    const original = file.add('accessors', accessor);
    const place = random.integer(0, count - 1);
    const indices = { bufferView: file.view(new Uint8Array([place])), componentType: 5121 };
    const sparse = { count: 1, indices, values: { bufferView: file.view(new Type([101, 102, 103])) } };
    file.meshNode(
      [file.add('accessors', { ...accessor, sparse }), original].map((POSITION) => ({ POSITION, mode: 0 })),
    );

    const geometries = geometriesOf(await read(file));
    for (const [i, written] of [values.toSpliced(place * 3, 3, 101, 102, 103), values].entries()) {
      const floats = Float32Array.from(written, (value) => value / (normalized ? largest : 1));
      assert.ok(geometries[i].attributes.position.data instanceof Type);
      assert.deepEqual(toFloats(geometries[i].attributes.position), floats);
      assert.equal(geometries[i].bounds.max[1], Math.max(...floats.filter((_, at) => at % 3 === 1)));
    }
  }
});

test('plain arrays are views of the file, and bounds hold only what is drawn', async () => {
  const file = new GltfBuilder();
  const POSITION = file.accessor([...QUAD.POSITION, 50, 50, 50], 'VEC3', { min: [0, 0, 0], max: [9, 9, 9] });
  file.meshNode({ POSITION, indices: QUAD.indices });
  const bytes = file.glb();
  const [geometry] = geometriesOf(await read(bytes));
  assert.equal(geometry.attributes.position.data.buffer, bytes.buffer);
  assert.equal(geometry.indices.buffer, bytes.buffer);
  assert.deepEqual(geometry.bounds, { min: [-1, -1, 0], max: [1, 1, 0] });
});

test('the largest index of a type is a vertex, not a restart', async () => {
  const indices = Array.from({ length: 65535 }, (_, i) => i + 1);
  const wide = await readOne({ POSITION: new Float32Array(65536 * 3), indices });
  assert.deepEqual(wide.indices, new Uint32Array(indices));
  const narrow = await readOne({ POSITION: new Float32Array(256 * 3), indices: new Uint8Array([0, 1, 255]) });
  assert.deepEqual(narrow.indices, new Uint16Array([0, 1, 255]));
});

test('a primitive that draws a few of many vertices keeps only those, with their morph targets', async () => {
  const numbered = (size, sign = 1) => Array.from({ length: 1000 * size }, (_, i) => sign * Math.floor(i / size));
  const { indices, attributes, morphTargets } = await readOne({
    POSITION: numbered(3),
    TEXCOORD_0: numbered(2),
    targets: [{ POSITION: numbered(3, -1) }],
    indices: [999, 7, 500, 7, 3, 999],
  });
  const drawn = (data, size) => [...indices].map((vertex) => Math.abs(data[vertex * size + size - 1]));
  assert.equal(attributes.position.data.length, 4 * 3);
  for (const values of [
    drawn(attributes.position.data, 3),
    drawn(attributes.uv.data, 2),
    drawn(morphTargets[0].position, 3),
  ]) {
    assert.deepEqual(values, [999, 7, 500, 7, 3, 999]);
  }
});

test('triangles with missing or infinite vertices are left out, and the rest keep their numbers', async () => {
  const POSITION = [...QUAD.POSITION, Infinity, 0, 0];
  const { indices, faces, bounds, warnings } = await readOne({ POSITION, indices: [0, 1, 9, 0, 2, 3, 0, 1, 4] });
  assert.deepEqual([[...indices], [...faces], bounds.max, warnings.length], [[0, 2, 3], [1], [1, 1, 0], 1]);
});

test('an attribute that is too short is left out with a warning', async () => {
  const { attributes, warnings } = await readOne({ ...QUAD, NORMAL: [0, 0, 1] });
  assert.deepEqual(Object.keys(attributes), ['position', 'uv']);
  assert.match(warnings[0].message, /NORMAL/);
});

test('faces count up through a mesh, and nodes and meshes share geometry', async () => {
  const file = new GltfBuilder();
  const mesh = file.mesh([QUAD, QUAD], { name: 'Panel' });
  const twin = file.add('meshes', file.json.meshes[mesh]);
  file.json.nodes = [{ mesh, name: 'Left' }, { mesh }, { mesh: twin }];
  const model = await read(file);
  assert.deepEqual(
    model.nodes.map(({ name }) => name),
    ['Left', 'Panel', 'Panel'],
  );
  assert.deepEqual(
    [...new Set(geometriesOf(model))].map(({ firstFace }) => firstFace),
    [0, 2],
  );
});

test('morph targets have weights from the node, else the mesh, else zero', async () => {
  const file = new GltfBuilder();
  const mesh = file.mesh(
    { ...QUAD, targets: [{ POSITION: QUAD.NORMAL }, { NORMAL: QUAD.POSITION }] },
    { weights: [0.5] },
  );
  file.json.nodes = [{ mesh }, { mesh, weights: [0.25, 1] }];
  const model = await read(file);
  assert.deepEqual(
    model.nodes.map(({ weights }) => weights),
    [
      [0.5, 0],
      [0.25, 1],
    ],
  );
  const targets = [{ position: new Float32Array(QUAD.NORMAL) }, { normal: new Float32Array(QUAD.POSITION) }];
  assert.deepEqual(geometriesOf(model)[0].morphTargets, targets);
});

test('a large mesh is read in slices, and stops when it is no longer wanted', async () => {
  const file = new GltfBuilder();
  file.meshNode({ POSITION: new Float32Array(3_000_000), mode: 0 });
  let breaths = 0;
  const breathe = () => {
    if (++breaths >= 12) throw new Error('stopped');
  };
  await assert.rejects(read(file, { breathe }), /stopped/);
});

test('a large double-sided mesh is known as a solid only if it is closed and faces outward', async () => {
  const STEPS = 60;
  const [POSITION, outward] = [[], []];
  const at = (around, along) => (around % STEPS) * STEPS + (along % STEPS);
  for (let i = 0; i < STEPS; i++) {
    for (let j = 0; j < STEPS; j++) {
      const [around, along] = [i, j].map((step) => (2 * Math.PI * step) / STEPS);
      const reach = 2 + Math.cos(along);
      POSITION.push(reach * Math.cos(around), reach * Math.sin(around), Math.sin(along));
      outward.push(at(i, j), at(i + 1, j), at(i + 1, j + 1), at(i, j), at(i + 1, j + 1), at(i, j + 1));
    }
  }
  const file = new GltfBuilder({ materials: [{ doubleSided: true }] });
  for (const indices of [outward, outward.slice(3), outward.toReversed()])
    file.meshNode({ POSITION, indices, material: 0 });
  assert.deepEqual(
    geometriesOf(await read(file)).map(({ solid }) => solid),
    [true, false, false],
  );
});
