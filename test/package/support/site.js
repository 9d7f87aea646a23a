// A page that needs every decoder, and a worker for a parser.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { FACING_SQUARE, sphereObj } from '../../support/fixtures.js';
import { GltfBuilder, QUAD } from '../../support/gltf-builder.js';
import { assertPixels, html, open } from './browser.js';

const fixture = (name) => readFileSync(`test/fixtures/${name}`);

/** From the left: a red Draco tile, a blue meshopt square, and a square with a KTX2 image. */
async function compressedModel() {
  await MeshoptEncoder.ready;
  const file = new GltfBuilder();
  const material = (pbrMetallicRoughness) => file.add('materials', { pbrMetallicRoughness });
  const positions = (terms) => file.add('accessors', { componentType: 5126, type: 'VEC3', count: 4, ...terms });
  const place = (x, size) => ({ translation: [x, 0, 0], scale: [size, size, size] });

  const KHR_draco_mesh_compression = { bufferView: file.view(fixture('tile.drc')), attributes: { POSITION: 0 } };
  const red = material({ baseColorFactor: [1, 0, 0, 1] });
  file.meshNode({ POSITION: positions(), material: red, extensions: { KHR_draco_mesh_compression } }, place(-1.2, 2));

  const bytes = new Uint8Array(new Float32Array(QUAD.POSITION).buffer);
  const bufferView = file.view(MeshoptEncoder.encodeGltfBuffer(bytes, 4, 12, 'ATTRIBUTES'));
  const view = file.json.bufferViews[bufferView];
  view.extensions = { EXT_meshopt_compression: { ...view, count: 4, byteStride: 12, mode: 'ATTRIBUTES' } };
  const blue = material({ baseColorFactor: [0, 0, 1, 1] });
  file.meshNode({ POSITION: positions({ bufferView }), indices: QUAD.indices, material: blue }, place(0, 0.4));

  const index = file.texture(fixture('quadrants-uastc.ktx2'), {
    mimeType: 'image/ktx2',
    extension: 'KHR_texture_basisu',
  });
  file.meshNode({ ...QUAD, material: material({ baseColorTexture: { index } }) }, place(1.2, 0.4));
  return file.glb();
}

export const MODELS = { 'compressed.glb': await compressedModel(), 'large.obj': sphereObj(70) };

export const pageWith = (script) =>
  html(`${script}
<gl-model-viewer src="compressed.glb" shading="unlit" hud="none" ${FACING_SQUARE}></gl-model-viewer>
<gl-model-viewer src="large.obj" shading="unlit" color="yellow" hud="none"></gl-model-viewer>`);

/** Draco's, Basis's and the OBJ parser's. So little meshopt data is decoded on the page. */
const WORKER_JOBS = 3;

/** Opens `pageWith`, checks that all of it is drawn, and gives it. It may ask only its own origin and `library`. */
export async function assertDraws(test, url, { library = url, jobs = WORKER_JOBS } = {}) {
  const page = await open(test, url);
  const views = page.locator('gl-model-viewer');
  await assertPixels(views.first(), [
    [40, 50, 255, 0, 0],
    [100, 50, 0, 0, 255],
    [170, 40, 0, 255, 0],
    [70, 50, 0, 0, 0],
  ]);
  await assertPixels(views.last(), [[100, 50, 255, 255, 0]]);
  assert.deepEqual(page.problems, []);
  assert.equal(await page.evaluate(() => window.workerResults), jobs);
  const known = ['blob:', url, library];
  assert.deepEqual(
    page.requests.filter((request) => !known.some((start) => request.startsWith(start))),
    [],
  );
  return page;
}
