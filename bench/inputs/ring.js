// A closed, bumpy ring about 3 across, as the files that a scanner's software would export.
import { gzipSync, zipSync } from 'fflate';
import { MeshoptEncoder } from 'meshoptimizer/encoder';
import { GltfBuilder } from '../../test/support/gltf-builder.js';
import { generatedFile } from '../harness/inputs.js';
import { gridMesh, gridModel } from './grid.js';

/** `u` goes round the ring and `v` round its tube, each from 0 to 1. */
export function ringPoint(u, v) {
  const [around, across] = [u, v].map((share) => 2 * Math.PI * (share % 1));
  const thickness = 0.42 + 0.03 * Math.sin(18 * around) * Math.sin(8 * across);
  const radius = 1 + thickness * Math.cos(across);
  return [radius * Math.cos(around), radius * Math.sin(around), thickness * Math.sin(across)];
}

export const ringCamera = { target: [0, 0, 0], theta: 25, phi: 68, radius: 6.5 };

export const plyHeader = (format, ...lines) => ['ply', `format ${format} 1.0`, ...lines, 'end_header\n'].join('\n');
export const PLY_POSITION = ['x', 'y', 'z'].map((name) => `property float ${name}`);

const decimals = (values) => Array.from(values, (value) => value.toFixed(6)).join(' ');

/** Yields the text of `line(values)` for each `size` numbers of an array, many lines at a time. */
function* lines(array, size, line) {
  const step = 1000 * size;
  for (let start = 0; start < array.length; start += step) {
    let text = '';
    for (let at = start; at < Math.min(start + step, array.length); at += size)
      text += `${line(array.subarray(at, at + size))}\n`;
    yield text;
  }
}

function* obj({ POSITION, TEXCOORD_0, NORMAL, indices }) {
  yield* lines(POSITION, 3, (values) => `v ${decimals(values)}`);
  yield* lines(TEXCOORD_0, 2, (values) => `vt ${decimals(values)}`);
  yield* lines(NORMAL, 3, (values) => `vn ${decimals(values)}`);
  yield* lines(indices, 3, (corners) => `f ${Array.from(corners, (at) => `${at + 1}/${at + 1}/${at + 1}`).join(' ')}`);
}

const vectorAt = (array, index) => array.subarray(3 * index, 3 * index + 3);

function stl({ POSITION, NORMAL, indices }) {
  const count = indices.length / 3;
  const facets = new Uint8Array(50 * count);
  const facet = new Float32Array(12);
  for (let at = 0; at < count; at++) {
    facet.set(vectorAt(NORMAL, indices[3 * at]));
    for (const corner of [0, 1, 2]) facet.set(vectorAt(POSITION, indices[3 * at + corner]), 3 + 3 * corner);
    facets.set(new Uint8Array(facet.buffer), 50 * at);
  }
  return [new Uint8Array(80), Uint32Array.of(count), facets];
}

function* textStl({ POSITION, NORMAL, indices }) {
  yield 'solid ring\n';
  yield* lines(indices, 3, (corners) => {
    const vertices = Array.from(corners, (at) => `vertex ${decimals(vectorAt(POSITION, at))}\n`).join('');
    return `facet normal ${decimals(vectorAt(NORMAL, corners[0]))}\nouter loop\n${vertices}endloop\nendfacet`;
  });
  yield 'endsolid ring\n';
}

function ply({ POSITION, indices }) {
  const count = indices.length / 3;
  const faces = new Uint8Array(13 * count).fill(3);
  for (let at = 0; at < count; at++) faces.set(new Uint8Array(indices.buffer, 12 * at, 12), 13 * at + 1);
  const elements = [`element vertex ${POSITION.length / 3}`, ...PLY_POSITION, `element face ${count}`];
  return [plyHeader('binary_little_endian', ...elements, 'property list uchar int vertex_indices'), POSITION, faces];
}

const glb = (mesh) => [gridModel(mesh).glb()];

/** The packed bytes go in the file's own buffer, and the views move to a second that only has a length. */
async function meshopt(mesh) {
  await MeshoptEncoder.ready;
  const file = gridModel(mesh);
  const plain = file.binary();
  const packed = new GltfBuilder({ ...file.json, bufferViews: [] });
  packed.json.bufferViews = file.json.accessors.map(({ bufferView, count, type }) => {
    const { byteOffset, byteLength } = file.json.bufferViews[bufferView];
    const [byteStride, mode] = [byteLength / count, type === 'SCALAR' ? 'TRIANGLES' : 'ATTRIBUTES'];
    const bytes = plain.subarray(byteOffset, byteOffset + byteLength);
    const index = packed.view(MeshoptEncoder.encodeGltfBuffer(bytes, count, byteStride, mode));
    const source = { ...packed.json.bufferViews[index], byteStride, count, mode };
    return { buffer: 1, byteOffset, byteLength, extensions: { EXT_meshopt_compression: source } };
  });
  const fallback = { byteLength: plain.length, extensions: { EXT_meshopt_compression: { fallback: true } } };
  const extensions = ['EXT_meshopt_compression'];
  Object.assign(packed.json, { buffers: [{}, fallback], extensionsUsed: extensions, extensionsRequired: extensions });
  return [packed.glb()];
}

const joined = async (pieces) => new Uint8Array(await new Blob([...pieces]).arrayBuffer());

function ringFiles(columns, rows) {
  const triangles = 2 * columns * rows;
  const file = (name, write) =>
    generatedFile(`ring-${triangles}${name}`, () => write(gridMesh(columns, rows, ringPoint)));
  return {
    obj: file('.obj', obj),
    stl: file('.stl', stl),
    textStl: file('-text.stl', textStl),
    ply: file('.ply', ply),
    glb: file('.glb', glb),
    meshopt: file('-meshopt.glb', meshopt),
    zippedObj: file('.zip', async (mesh) => [zipSync({ 'ring.obj': await joined(obj(mesh)) })]),
    gzippedStl: file('-packed.stl.gz', async (mesh) => [gzipSync(await joined(stl(mesh)))]),
    bare: {
      src: file('.bin', ({ POSITION, indices }) => [POSITION, indices]),
      vertices: (columns + 1) * (rows + 1),
      triangles,
      camera: ringCamera,
    },
  };
}

export const ring1k = ringFiles(50, 10);
export const ring100k = ringFiles(400, 125);
export const ring1m = ringFiles(1000, 500);
