import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GltfBuilder, QUAD } from '../support/gltf-builder.js';
import { geometriesOf, read } from '../support/gltf-host.js';

const near = (actual, expected) =>
  assert.ok(
    expected.every((value, i) => Math.abs(actual[i] - value) < 1e-6),
    `${actual} is not ${expected}`,
  );

async function readMaterial(json, primitive) {
  const file = new GltfBuilder();
  file.texture(new Uint8Array([1, 2, 3]), { sampler: { wrapS: 33071, wrapT: 5, magFilter: 9728 } });
  file.meshNode({ ...QUAD, ...primitive, material: json && file.add('materials', json) });
  const model = await read(file);
  return { ...model.materials[0], model };
}

test('only the default scene is read, and only its files are fetched, all at once', async () => {
  const file = new GltfBuilder({ scene: 1, scenes: [{ nodes: [0] }, { nodes: [2] }] });
  for (const uri of ['unused.png', 'used.png']) {
    const index = file.add('textures', { source: file.add('images', { uri }) });
    file.meshNode({ ...QUAD, material: file.add('materials', { name: uri, emissiveTexture: { index } }) });
  }
  file.add('nodes', { name: 'Root', children: [1] });
  file.json.buffers = [{}, { uri: 'unused.bin' }];
  file.json.bufferViews[0].buffer = 1;
  const opened = [];
  const once = (bytes) => new Promise((resolve) => setTimeout(() => resolve(opened.length === 2 ? bytes : ''), 200));
  const files = { 'a.bin': once(file.binary()), 'used.png': once('image') };
  const model = await read(file.gltf('a.bin'), { files, opened });
  assert.deepEqual(opened.sort(), ['a.bin', 'used.png']);
  assert.deepEqual(
    model.nodes.map(({ name, parent }) => [name, parent]),
    [
      ['Root', undefined],
      ['mesh_1', 0],
    ],
  );
  assert.equal(model.materials.length, 1);
  assert.equal(await model.materials[0].maps.emissive.image.blob.text(), 'image');
});

test('a missing image is one warning, and a missing buffer is the error', async () => {
  const file = new GltfBuilder({ images: [{ uri: 'gone.png' }], textures: [{ source: 0 }] });
  const material = file.add('materials', { normalTexture: { index: 0 }, emissiveTexture: { index: 0 } });
  file.meshNode({ ...QUAD, material });
  const { materials, warnings } = await read(file);
  assert.deepEqual([materials[0].maps, warnings], [{}, [{ code: 'network', message: 'gone.png is missing.' }]]);
  await assert.rejects(read(file.gltf('gone.bin')), { code: 'network', message: 'gone.bin is missing.' });
});

test("a primitive without a material has glTF's default", async () => {
  const { color, metallic, roughness, doubleSided, alphaMode } = await readMaterial();
  assert.deepEqual([color, metallic, roughness, doubleSided, alphaMode], [[1, 1, 1], 1, 1, false, 'opaque']);
});

const texture = { index: 0 };
const EXTENSIONS = {
  unlit: [{}, { shading: 'unlit', emissive: [0, 0, 0] }],
  emissive_strength: [{ emissiveStrength: 4 }, { emissive: [4, 2, 0] }],
  ior: [{ ior: 2 }, { ior: 2 }],
  specular: [
    { specularFactor: 0.5, specularColorFactor: [1, 0, 0], specularTexture: texture },
    { specularStrength: 0.5, specular: [1, 0, 0] },
    'specularStrength',
  ],
  clearcoat: [
    { clearcoatFactor: 1, clearcoatNormalTexture: { index: 0, scale: 2 } },
    { clearcoat: 1, clearcoatRoughness: 0, clearcoatNormalScale: 2 },
    'clearcoatNormal',
  ],
  sheen: [{ sheenColorFactor: [0, 1, 0], sheenRoughnessTexture: texture }, { sheenColor: [0, 1, 0] }, 'sheenRoughness'],
  transmission: [{ transmissionFactor: 1, transmissionTexture: texture }, { transmission: 1 }, 'transmission'],
  volume: [
    { thicknessFactor: 2, thicknessTexture: texture },
    { thickness: 2, attenuationDistance: undefined },
    'thickness',
  ],
  iridescence: [
    { iridescenceFactor: 1, iridescenceThicknessMaximum: 900, iridescenceThicknessTexture: texture },
    { iridescence: 1, iridescenceIor: 1.3, iridescenceThickness: [100, 900] },
    'iridescenceThickness',
  ],
  anisotropy: [
    { anisotropyStrength: 1, anisotropyRotation: 2 },
    { anisotropy: 1, anisotropyRotation: 2 },
  ],
  pbrSpecularGlossiness: [
    {
      diffuseFactor: [1, 0, 0, 0.5],
      glossinessFactor: 0.75,
      diffuseTexture: texture,
      specularGlossinessTexture: texture,
    },
    { specularGlossiness: true, color: [1, 0, 0], opacity: 0.5, roughness: 0.25, metallic: 0 },
    'color',
    'specular',
  ],
};
for (const [name, [terms, expected, ...slots]] of Object.entries(EXTENSIONS)) {
  test(`KHR_materials_${name}`, async () => {
    const material = await readMaterial({
      emissiveFactor: [1, 0.5, 0],
      extensions: { [`KHR_materials_${name}`]: terms },
    });
    for (const [term, value] of Object.entries(expected)) assert.deepEqual(material[term], value, term);
    assert.deepEqual(Object.keys(material.maps), slots);
  });
}

test('a texture has its transform and its valid sampler terms, and a high UV set takes a free place', async () => {
  const KHR_texture_transform = { offset: [5, 6], scale: [2, 3], rotation: Math.PI / 2, texCoord: 3 };
  const json = { emissiveTexture: texture, normalTexture: { index: 0, extensions: { KHR_texture_transform } } };
  const { maps, model } = await readMaterial(json, { TEXCOORD_1: Array(8).fill(1), TEXCOORD_3: Array(8).fill(3) });
  const { transform, uvSet, wrapS, wrapT, magFilter, image } = maps.normal;
  near(transform, [0, -2, 3, 0, 5, 6]);
  assert.deepEqual([uvSet, wrapS, wrapT, magFilter], [1, 33071, undefined, 9728]);
  assert.equal(image, maps.emissive.image);
  assert.equal(geometriesOf(model)[0].attributes.uv1.data[0], 3);
});

test('WebP and AVIF images are used before their fallback', async () => {
  for (const type of ['webp', 'avif']) {
    const file = new GltfBuilder({ extensionsRequired: [`EXT_texture_${type}`] });
    file.texture(new Uint8Array(1), { mimeType: `image/${type}`, extension: `EXT_texture_${type}` });
    file.json.textures[0].source = file.add('images', { uri: 'fallback.png' });
    file.meshNode({ ...QUAD, material: file.add('materials', { emissiveTexture: texture }) });
    assert.equal((await read(file)).materials[0].maps.emissive.image.blob.type, `image/${type}`);
  }
});

test('variants, lights and instances', async () => {
  const file = new GltfBuilder({
    materials: [{ name: 'Unused' }, { name: 'Red' }, { name: 'Plain' }],
    extensions: {
      KHR_materials_variants: { variants: [{ name: 'A' }, { name: 'B' }] },
      KHR_lights_punctual: { lights: [{ type: 'spot', color: [1, 0.5, 0], intensity: 4, spot: {} }] },
    },
  });
  const attributes = {
    TRANSLATION: file.accessor([1, 2, 3, 4, 5, 6], 'VEC3'),
    ROTATION: file.accessor(new Int8Array([0, 0, 0, 127, 0, 0, 127, 0]), 'VEC4', { normalized: true }),
  };
  file.meshNode(
    { ...QUAD, material: 2, extensions: { KHR_materials_variants: { mappings: [{ material: 1, variants: [1] }] } } },
    { extensions: { KHR_lights_punctual: { light: 0 }, EXT_mesh_gpu_instancing: { attributes } } },
  );
  const { nodes, variants, materials } = await read(file);
  const [{ light, instances, primitives }] = nodes;
  assert.deepEqual(
    [variants, materials.map(({ name }) => name)],
    [
      ['A', 'B'],
      ['Red', 'Plain'],
    ],
  );
  assert.deepEqual([primitives[0].material, ...primitives[0].variants], [1, undefined, 0]);
  assert.deepEqual([light.color, light.outerAngle], [[4, 2, 0], Math.PI / 4]);
  near(instances.subarray(16), [-1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1, 0, 4, 5, 6, 1]);
});

test('a skin finds joints outside the scene, and its weights are made whole', async () => {
  const file = new GltfBuilder({ nodes: [{ name: 'Hip' }], scenes: [{ nodes: [1] }], skins: [{ joints: [0] }] });
  const [JOINTS_0, WEIGHTS_0] = [new Uint8Array([0, 9, 0, 0]), [0.25, 0.5, 0, 0]];
  const second = { JOINTS_1: new Uint8Array(4), WEIGHTS_1: [0.75 / 3, 0, 0, 0] };
  file.meshNode({ POSITION: [0, 0, 0], mode: 0, JOINTS_0, WEIGHTS_0, ...second }, { skin: 0 });
  const model = await read(file);
  const { joints, weights, weights1 } = geometriesOf(model)[0].attributes;
  assert.equal(model.nodes[model.skins[model.nodes[0].skin].joints[0]].name, 'Hip');
  near([...joints.data, ...weights.data, ...weights1.data], [0, 0, 0, 0, 0.5, 0, 0, 0, 0.5, 0, 0, 0]);
});

test('clips keep their valid channels, and an animated matrix is split', async () => {
  const file = new GltfBuilder();
  const node = file.meshNode(QUAD, { matrix: [-2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 4, 0, 5, 6, 7, 1] });
  file.animation(undefined, [
    { node, path: 'translation', times: [0, 2], values: Array(18).fill(1), interpolation: 'CUBICSPLINE' },
    { node, path: 'scale', times: [0, 9], values: [1, 1, 1] },
  ]);
  const { clips, nodes, warnings } = await read(file);
  assert.deepEqual([clips[0].name, clips[0].duration, clips[0].channels.length], ['animation_0', 2, 1]);
  assert.deepEqual([nodes[0].matrix, warnings.length], [undefined, 1]);
  near([...nodes[0].translation, ...nodes[0].rotation, ...nodes[0].scale], [5, 6, 7, 0, 0, 0, 1, -2, 3, 4]);
});
