import assert from 'node:assert/strict';
import { test } from 'node:test';
import { vertexCount } from '../../src/scene/geometry.ts';
import { FUZZ, fuzz } from '../support/fuzz.js';
import { GltfBuilder, QUAD } from '../support/gltf-builder.js';
import { geometriesOf, read } from '../support/gltf-host.js';
import { seededRandom } from '../support/random.js';

const encode = (text) => new TextEncoder().encode(text);

function quad(json) {
  const file = new GltfBuilder();
  file.meshNode(QUAD);
  Object.assign(file.json, json);
  return file;
}

test('a byte-order mark and other line ends change nothing', async () => {
  const text = new TextDecoder().decode(quad().gltf());
  assert.deepEqual(await read(encode(`\ufeff\r\n${text.replaceAll('{', '{\r\n')}`)), await read(encode(text)));
});

test('what cannot be drawn is refused with its cause', async () => {
  const chain = (length, copies) =>
    Array.from({ length }, (_, i) => (i < length - 1 ? { children: Array(copies).fill(i + 1) } : { mesh: 0 }));
  const endless = quad();
  endless.json.accessors[0] = { componentType: 5126, type: 'VEC3', count: 2 ** 32 };
  for (const [file, code, message] of [
    [quad({ extensionsRequired: ['ACME_magic'] }), 'unsupported', /ACME_magic/],
    [quad({ asset: { version: '1.0' } }), 'unsupported', /glTF 1.0/],
    [encode('{"meshes":{}}'), 'unsupported', /glTF 1/],
    [quad().glb().fill(1, 4, 5), 'unsupported', /glTF 1/],
    [encode('{"error":"denied"}'), 'format', /not glTF/],
    [quad({ scenes: [{ nodes: [] }] }), 'format', /nothing to draw/],
    [quad({ nodes: [{ mesh: 0, children: [0] }], scenes: [{ nodes: [0] }] }), 'format', /inside itself/],
    [quad({ nodes: chain(2000, 1) }), 'limit', /levels/],
    [quad({ nodes: chain(60, 2) }), 'limit', /repeated/],
    [endless, 'limit', /GiB/],
  ]) {
    await assert.rejects(read(file), { code, message });
  }
});

test('a GLB that is cut off anywhere says so', async () => {
  const bytes = quad().glb();
  for (let end = 4; end < bytes.length; end++) {
    await assert.rejects(read(bytes.slice(0, end)), { code: 'format', message: /cut off/ });
  }
});

function richFile() {
  const file = new GltfBuilder({ nodes: [{ children: [1], scale: [1, 2, 3] }] });
  const material = file.add('materials', { normalTexture: { index: file.texture(new Uint8Array(4)), scale: 1 } });
  const rig = { JOINTS_0: new Uint8Array(16), WEIGHTS_0: Array(16).fill(0.25), targets: [{ POSITION: QUAD.NORMAL }] };
  const skin = file.add('skins', { joints: [0], inverseBindMatrices: file.accessor(Array(16).fill(1), 'MAT4') });
  const node = file.meshNode({ ...QUAD, ...rig, material, mode: 4 }, { skin });
  file.animation('Nod', [{ node, path: 'weights', times: [0, 1], values: [0, 1] }]);
  const sparse = {
    count: 1,
    indices: { bufferView: file.view(Uint8Array.of(1)), componentType: 5121 },
    values: { bufferView: file.view(Float32Array.of(1, 2, 3)) },
  };
  const attributes = {
    TRANSLATION: file.add('accessors', { componentType: 5126, type: 'VEC3', count: 2, sparse }),
    SCALE: file.accessor([1, 1, 1, -1, 1, 1], 'VEC3'),
  };
  const extensions = { KHR_materials_variants: { mappings: [{ material, variants: [0] }] } };
  file.meshNode(
    { ...QUAD, mode: 5, extensions },
    { extensions: { EXT_mesh_gpu_instancing: { attributes }, KHR_lights_punctual: { light: 0 } } },
  );
  file.json.extensions = {
    KHR_materials_variants: { variants: [{ name: 'Red' }] },
    KHR_lights_punctual: { lights: [{ type: 'spot', spot: {} }] },
  };
  return file;
}

function assertSafeToDraw(model) {
  for (const geometry of geometriesOf(model)) {
    const vertices = vertexCount(geometry);
    assert.ok(geometry.indices?.every((index) => index < vertices) ?? true);
    assert.ok([...geometry.bounds.min, ...geometry.bounds.max].every(Number.isFinite));
    for (const { data, size, stride = size } of Object.values(geometry.attributes)) {
      assert.ok(data.length >= (vertices - 1) * stride + size);
    }
  }
  for (const { primitives, matrix, scale } of model.nodes) {
    assert.ok(
      [...(matrix ?? scale)].every(Number.isFinite) && primitives.every(({ material }) => model.materials[material]),
    );
  }
  assert.ok(model.skins.every(({ joints }) => joints.every((joint) => model.nodes[joint])));
  assert.ok(model.clips.every(({ channels }) => channels.every(({ node }) => model.nodes[node])));
}

test('any wrong value gives a failure or a model that is safe to draw', async () => {
  const random = seededRandom(2);
  const places = (value) =>
    value && typeof value === 'object'
      ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])])
      : [];
  const wrong = [
    -1,
    0,
    1,
    2,
    5,
    0.5,
    1e12,
    'length',
    '__proto__',
    '1',
    true,
    null,
    undefined,
    [],
    {},
    { length: 1e12 },
  ];
  const file = richFile();
  let drawn = 0;
  for (let round = 0; round < 800 * FUZZ; round++) {
    const json = JSON.parse(new TextDecoder().decode(file.gltf('a.bin')));
    for (let count = random.integer(1, 2); count--;) {
      const [owner, key] = random.choose(places(json));
      owner[key] = structuredClone(random.choose(wrong));
    }
    const model = await read(encode(JSON.stringify(json)), { files: { 'a.bin': file.binary() } }).catch(({ code }) =>
      assert.match(code, /^(format|limit|network|unsupported)$/),
    );
    if (!model) continue;
    drawn++;
    assertSafeToDraw(model);
  }
  assert.ok(drawn > 300);
});

test('so does any damage to the bytes of a GLB', () =>
  fuzz(richFile().glb(), (bytes) => read(bytes), assertSafeToDraw));
