import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import draco3d from 'draco3d';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { decoderModule } from '../../scripts/build/decoders.js';
import { batchJob } from '../../src/assets/decoders/batch.ts';
import { fuzz } from '../support/fuzz.js';
import { GltfBuilder, QUAD } from '../support/gltf-builder.js';
import { decodeWith, geometriesOf, read } from '../support/gltf-host.js';
import { hostFor } from '../support/job-host.js';

/** 16 × 16 with mip levels: red and green above blue and white. In the UASTC one (Zstandard), white has alpha 128. */
const quadrants = (codec) => readFileSync(new URL(`../fixtures/quadrants-${codec}.ktx2`, import.meta.url));

async function dracoQuad() {
  const draco = await draco3d.createEncoderModule();
  const [builder, mesh, encoded] = [new draco.MeshBuilder(), new draco.Mesh(), new draco.DracoInt8Array()];
  builder.AddFacesToMesh(mesh, 2, new Uint32Array(QUAD.indices));
  builder.AddFloatAttributeToMesh(mesh, draco.POSITION, 4, 3, new Float32Array(QUAD.POSITION));
  const length = new draco.Encoder().EncodeMeshToDracoBuffer(mesh, encoded);
  return Uint8Array.from({ length }, (_, i) => encoded.GetValue(i));
}

test('Draco meshes are decoded, and a damaged one leaves the others whole', async () => {
  const bytes = await dracoQuad();
  const file = new GltfBuilder({ extensionsRequired: ['KHR_draco_mesh_compression'] });
  for (const data of [bytes.slice(0, 20), bytes]) {
    const POSITION = file.add('accessors', { componentType: 5126, type: 'VEC3', count: 4 });
    const KHR_draco_mesh_compression = { bufferView: file.view(data), attributes: { POSITION: 0 } };
    file.meshNode({ POSITION, extensions: { KHR_draco_mesh_compression } });
  }
  const model = await read(file);
  const [{ bounds, indices }, other] = geometriesOf(model);
  assert.deepEqual([bounds, indices.length, other], [{ min: [-1, -1, 0], max: [1, 1, 0] }, 6, undefined]);
  assert.match(model.warnings[0].message, /Draco data is damaged/);
});

test('damaged Draco and KTX2 data give a result or one of our errors', async () => {
  const decodeMesh = (bytes) => decodeWith('draco', { bytes, attributes: { POSITION: [0, 5126] } });
  await fuzz(await dracoQuad(), decodeMesh, ({ attributes }) => assert.ok(attributes.POSITION.size), 100);
  const decodeImage = (bytes) => decodeWith('basis', { image: new Blob([bytes]), extensions: [] });
  for (const codec of ['etc1s', 'uastc']) {
    await fuzz(
      quadrants(codec),
      decodeImage,
      ({ width, height, levels }) => assert.equal(levels[0].length, width * height * 4),
      100,
    );
  }
});

for (const extension of ['EXT_meshopt_compression', 'KHR_meshopt_compression']) {
  test(`${extension} is decoded, and its fallback buffer is not fetched`, async () => {
    await MeshoptEncoder.ready;
    const positions = new Float32Array(QUAD.POSITION);
    const file = new GltfBuilder({ extensionsRequired: [extension], buffers: [{}, { uri: 'fallback.bin' }] });
    const encoded = file.view(MeshoptEncoder.encodeGltfBuffer(new Uint8Array(positions.buffer), 4, 12, 'ATTRIBUTES'));
    const terms = { ...file.json.bufferViews[encoded], count: 4, byteStride: 12, mode: 'ATTRIBUTES' };
    const bufferView = file.add('bufferViews', { buffer: 1, byteLength: 48, extensions: { [extension]: terms } });
    const POSITION = file.add('accessors', { bufferView, componentType: 5126, type: 'VEC3', count: 4 });
    file.meshNode({ POSITION, indices: QUAD.indices });
    assert.deepEqual(geometriesOf(await read(file))[0].attributes.position.data, positions);
    terms.count = 1e8;
    await assert.rejects(read(file), { code: 'format', message: /meshopt/ });
  });
}

test('KTX2 images become their pixels where the device has no compressed format', async () => {
  for (const [codec, alpha] of Object.entries({ etc1s: 255, uastc: 128 })) {
    const file = new GltfBuilder();
    const index = file.texture(quadrants(codec), { mimeType: 'image/ktx2', extension: 'KHR_texture_basisu' });
    file.meshNode({ ...QUAD, material: file.add('materials', { emissiveTexture: { index } }) });
    const { width, levels, compression } = await (await read(file)).materials[0].maps.emissive.image.transcode();
    assert.deepEqual([width, levels.length, compression], [16, 5, undefined]);
    const corners = [...levels[0].subarray(0, 4), ...levels[0].subarray(-4)];
    [255, 0, 0, 255, 255, 255, 255, alpha].forEach((value, i) =>
      assert.ok(Math.abs(corners[i] - value) < 12, `${corners}`),
    );
  }
});

test("KTX2 images take the device's best format", async () => {
  const [astc, etc, s3tc, srgb] = ['astc', 'etc', 's3tc', 's3tc_srgb'].map(
    (name) => `WEBGL_compressed_texture_${name}`,
  );
  for (const [codec, extensions, format, bytes] of [
    ['uastc', [etc, astc], 0x93b0, 256],
    ['etc1s', [etc, astc], 0x9274, 128],
    ['uastc', [etc], 0x9278, 256],
    ['etc1s', [s3tc, srgb, 'EXT_texture_compression_bptc'], 0x8e8c, 256],
    ['etc1s', [s3tc, srgb], 0x83f0, 128],
    ['uastc', [s3tc, srgb], 0x83f3, 256],
    ['uastc', [s3tc], undefined, 1024],
  ]) {
    const { compression, levels } = await decodeWith('basis', { image: new Blob([quadrants(codec)]), extensions });
    assert.deepEqual([compression?.linear, levels[0].length], [format, bytes]);
  }
  await assert.rejects(decodeWith('basis', { image: new Blob(['not an image']), extensions: [] }), { code: 'format' });
});

test('no decoder makes code from strings, or asks a bundler for a module', async () => {
  for (const name of ['basis', 'draco', 'meshopt']) {
    assert.equal((await decoderModule(name)).match(/\b(Function|eval|require)\(|\(Function,|node:/)?.[0], undefined);
  }
});

test('a KTX2 image with no height is an error', async () => {
  const image = new Blob([quadrants('etc1s').fill(0, 24, 28)]);
  await assert.rejects(decodeWith('basis', { image, extensions: [] }), { code: 'format' });
});

test('the same Draco data, named by mesh after mesh, is a limit error', async () => {
  const file = new GltfBuilder();
  const KHR_draco_mesh_compression = { bufferView: file.view(new Uint8Array(1 << 22)), attributes: { POSITION: 0 } };
  for (let copy = 0; copy < 100; copy++) {
    const POSITION = file.add('accessors', { componentType: 5126, type: 'VEC3', count: 4 });
    file.meshNode({ POSITION, extensions: { KHR_draco_mesh_compression } });
  }
  await assert.rejects(read(file), { code: 'limit' });
});

test('a batch stops once its tasks have decoded to too much', async () => {
  let decoded = 0;
  const job = batchJob(
    'Draco',
    async () => ({}),
    (_decoder, bytes, { claim }) => (claim(bytes), decoded++),
  );
  await assert.rejects(job(Array(9).fill(2 ** 30), hostFor()), { code: 'limit' });
  assert.equal(decoded, 2);
});
