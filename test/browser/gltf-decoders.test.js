import { expect } from 'chai';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { GltfBuilder, QUAD } from '../support/gltf-builder.js';
import { boxOf, drawFile, flatColor, flatFile, showFile, TILE } from '../support/gltf-views.js';
import { detailsOf, nextEvent } from '../support/page.js';
import { expectColor, pictureOf } from '../support/pixels.js';

const fixture = async (name) => new Uint8Array(await (await fetch(`/test/fixtures/${name}`)).arrayBuffer());
const TILE_BOX = [40, 40, 60, 60];

async function imageFile(name, mimeType, extension) {
  const file = new GltfBuilder({ extensionsRequired: [extension] });
  const index = file.texture(await fixture(name), { mimeType, extension });
  file.meshNode({ ...QUAD, material: file.add('materials', flatColor(undefined, { baseColorTexture: { index } })) });
  return file;
}

const expectQuadrants = (picture) =>
  expectColor(
    [picture.at(25, 25), picture.at(75, 25), picture.at(25, 75)].flatMap((pixel) => pixel.slice(0, 3)),
    [255, 0, 0, 0, 255, 0, 0, 0, 255],
    14,
  );

describe('compressed glTF', () => {
  it('draws a Draco mesh', async () => {
    const file = flatFile();
    const POSITION = file.add('accessors', { componentType: 5126, type: 'VEC3', count: 4 });
    const KHR_draco_mesh_compression = {
      bufferView: file.view(await fixture('tile.drc')),
      attributes: { POSITION: 0 },
    };
    file.meshNode({ POSITION, material: 0, extensions: { KHR_draco_mesh_compression } });
    expect(boxOf(await drawFile(file))).to.deep.equal(TILE_BOX);
  });

  it('draws a meshopt mesh', async () => {
    await MeshoptEncoder.ready;
    const file = flatFile();
    const packed = MeshoptEncoder.encodeGltfBuffer(
      new Uint8Array(new Float32Array(TILE.POSITION).buffer),
      4,
      12,
      'ATTRIBUTES',
    );
    const bufferView = file.view(packed);
    const view = file.json.bufferViews[bufferView];
    view.extensions = { EXT_meshopt_compression: { ...view, count: 4, byteStride: 12, mode: 'ATTRIBUTES' } };
    const POSITION = file.add('accessors', { bufferView, componentType: 5126, type: 'VEC3', count: 4 });
    file.meshNode({ POSITION, indices: TILE.indices, material: 0 });
    expect(boxOf(await drawFile(file))).to.deep.equal(TILE_BOX);
  });

  it('draws an AVIF image', async () => {
    expectQuadrants(await drawFile(await imageFile('quadrants.avif', 'image/avif', 'EXT_texture_avif')));
  });

  it('draws KTX2 images of both kinds, and again after a lost context', async () => {
    const views = [];
    for (const codec of ['etc1s', 'uastc']) {
      views.push(await showFile(await imageFile(`quadrants-${codec}.ktx2`, 'image/ktx2', 'KHR_texture_basisu')));
      expectQuadrants(await pictureOf(views.at(-1)));
    }
    views[0].loseContext();
    await nextEvent(views[0], 'context-restored');
    expectQuadrants(await pictureOf(views[0]));
  });

  it('makes the mip levels that a KTX2 image lacks', async () => {
    const bytes = await fixture('quadrants-uastc.ktx2');
    const LEVEL_COUNT_AT = 40;
    bytes[LEVEL_COUNT_AT] = 1;
    const file = new GltfBuilder();
    const index = file.texture(bytes, { mimeType: 'image/ktx2', extension: 'KHR_texture_basisu' });
    const baseColorTexture = {
      index,
      extensions: { KHR_texture_transform: { scale: [1000, 1000], offset: [0.25, 0.25] } },
    };
    file.meshNode({ ...QUAD, material: file.add('materials', flatColor(undefined, { baseColorTexture })) });
    expectColor((await drawFile(file)).center, [188, 188, 188], 10);
  });

  it('names a required extension that it does not know', async () => {
    const file = new GltfBuilder({ extensionsRequired: ['ACME_fur'] });
    file.meshNode(QUAD);
    const [{ code, message }] = detailsOf(await showFile(file), 'error');
    expect([code, message.includes('ACME_fur')]).to.deep.equal(['unsupported', true]);
  });
});
