// Files that are small to send and large to read, or of shapes that a parser might take the square of.
// `node --import tsx test/support/outsized.js NAME` reads one, and prints how that ended and its peak memory.
import { deflateRawSync, gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { pngHeader } from './fixtures.js';
import { GltfBuilder, QUAD } from './gltf-builder.js';

const list = (length, make) => Array.from({ length }, (_, i) => make(i));
const lines = (count, make) => `${list(count, make).join('\n')}\n`;
const TRIANGLE = 'v 0 0 0\nv 1 0 0\nv 0 1 0\n';
const FACET = 'facet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\n';

function* endless(start, piece) {
  yield start;
  const block = Buffer.from(piece.repeat(2 ** 20 / piece.length));
  for (;;) yield block;
}

const polygon = (corners, pointAt) =>
  `${lines(corners, (i) => `v ${pointAt(i).join(' ')} 0`)}f ${list(corners, (i) => i + 1).join(' ')}\n`;
const plyHeader = (format, vertices, rest = '') =>
  `ply\nformat ${format} 1.0\nelement vertex ${vertices}\nproperty float x\nproperty float y\nproperty float z\n${rest}end_header\n`;

function glb(change) {
  const file = new GltfBuilder();
  const zeros = (type, count) => file.add('accessors', { componentType: 5126, type, count });
  file.meshNode(QUAD);
  change(file, file.json, zeros);
  return file.glb();
}

function textured(file, images) {
  for (const image of images) {
    const material = file.add('materials', { emissiveTexture: { index: file.texture(image) } });
    file.meshNode({ POSITION: 0, material });
  }
}

/** A zip whose one entry is these deflated bytes, listed `copies` times with this size. */
function forgedZip(packed, size, copies) {
  const zip = Buffer.from(zipSync({ 'a.obj': [packed, { level: 0 }] }));
  const [start, end] = [zip.lastIndexOf('PK\x01\x02'), zip.length - 22];
  zip.writeUInt16LE(8, start + 10);
  zip.writeUInt32LE(size, start + 24);
  for (const offset of [8, 10]) zip.writeUInt16LE(copies, end + offset);
  return Buffer.concat([zip.subarray(0, start), ...Array(copies).fill(zip.subarray(start, end)), zip.subarray(end)]);
}

/** Deflated blocks of so many zeros, which may follow one another. */
const zeroBlocks = (bytes) => deflateRawSync(Buffer.alloc(bytes), { finishFlush: 2 });

/** Each has the file or its pieces, how reading it must end, the most MB that may take if not 700, and its companions. */
export const OUTSIZED = {
  'an endless download': [() => endless(TRIANGLE, `# ${'a'.repeat(1021)}\n`), /limit.*1 GiB/],
  'a gzip of a line without end': [() => gzipSync(Buffer.alloc(2 ** 27, 'v 1')), /limit.*one line/],
  'an OBJ of too many triangles': [() => endless(TRIANGLE, `f${' 1'.repeat(999)}\n`), /limit.*triangles/, 1600],
  'an OBJ of too many texture coordinates': [() => endless(TRIANGLE, 'vt\n'), /limit.*vertices/, 2000],
  'an OBJ of too many parts': [() => TRIANGLE + lines(260_000, (i) => `g ${i}\nf 1 2 3`), /limit.*parts/],
  'an OBJ that changes its smoothing without end': [() => endless(TRIANGLE, 's 1\nf\n'), /limit.*changes/],
  'an OBJ of too many libraries': [() => TRIANGLE + lines(2000, (i) => `mtllib ${i}`), /limit.*libraries/],
  'an OBJ with too large a library': [
    () => `mtllib a\n${TRIANGLE}f 1 2 3`,
    /limit.*libraries/,
    undefined,
    () => Buffer.alloc(2 ** 26, 'newmtl\n'),
  ],
  'an OBJ with too large a texture': [
    () => `mtllib a\n${TRIANGLE}f 1 2 3`,
    /limit.*30000 × 30000/,
    undefined,
    (name) => (name === 'a' ? 'newmtl a\nmap_Kd b' : pngHeader(30000, 30000)),
  ],
  'a large face that crosses itself': [() => polygon(100_000, (i) => [(i * i) % 13, (i * i) % 11]), /limit.*crosses/],
  'an STL of too many solids': [() => lines(260_000, (i) => `solid ${i}\n${FACET}`), /limit.*parts/],
  'a PLY that declares too many vertices': [() => plyHeader('ascii', 2e8), /limit.*vertices/],
  'a PLY of too many properties': [() => plyHeader('ascii', 1e7, 'property int a\n'.repeat(5e4)), /limit.*properties/],
  'a PLY with a list without end': [
    () => endless(plyHeader('binary_little_endian', 1, 'property list uint uchar a\n'), '~'),
    /limit.*one line/,
  ],
  'a zip within zips': [
    () => list(4, () => 0).reduce((inner) => zipSync({ 'a.zip': inner }), Buffer.from(TRIANGLE)),
    /limit.*within/,
  ],
  'a zip that expands too far': [() => forgedZip(zeroBlocks(2 ** 20), 2 ** 31, 1), /limit.*unzipped/],
  'a zip whose entries overlap': [() => forgedZip(zeroBlocks(2 ** 26), 1, 10_000), /format.*damaged/],
  'a zip whose entry says 1 MB and holds 64 GB': [
    () => forgedZip(Buffer.concat(Array(1024).fill(zeroBlocks(2 ** 26))), 1e6, 1),
    /format.*damaged/,
  ],
  'a glTF of too many values': [() => ['{"asset":{},"extras":[', '{},'.repeat(2e7), '{}]}'], /limit.*values/],
  'a glTF of too many nodes': [() => glb((_, json) => (json.nodes = Array(260_000).fill({}))), /limit.*nodes/],
  'a glTF whose nodes share too many parts': [
    () =>
      glb((_, json) => {
        json.meshes[0].primitives = Array(1000).fill(json.meshes[0].primitives[0]);
        json.nodes = Array(1000).fill({ mesh: 0 });
      }),
    /limit.*parts/,
  ],
  'a glTF of too many instances': [
    () =>
      glb((_, json, zeros) => {
        json.nodes[0].extensions = { EXT_mesh_gpu_instancing: { attributes: { SCALE: zeros('VEC3', 2e7) } } };
      }),
    /limit.*decoded/,
  ],
  'a glTF that instances too many triangles': [
    () =>
      glb((file, _, zeros) => {
        const extensions = { EXT_mesh_gpu_instancing: { attributes: { SCALE: zeros('VEC3', 1e4) } } };
        file.meshNode({ POSITION: zeros('VEC3', 3e4) }, { extensions });
      }),
    /limit.*triangles/,
  ],
  'a glTF whose morph targets share one accessor': [
    () =>
      glb((file, _, zeros) => {
        const POSITION = zeros('VEC3', 3e5);
        file.meshNode({ POSITION, targets: Array(1e4).fill({ POSITION }) });
      }),
    /limit.*decoded/,
  ],
  'a glTF whose nodes share a large skin': [
    () =>
      glb((file, json) => {
        const mesh = file.mesh({ ...QUAD, JOINTS_0: new Uint8Array(16), WEIGHTS_0: Array(16).fill(0.25) });
        json.nodes = Array(2e4).fill({ mesh, skin: file.add('skins', { joints: list(2e4, (i) => i) }) });
      }),
    /limit.*decoded/,
  ],
  'a glTF whose channels each move many copies': [
    () =>
      glb((file, json) => {
        json.nodes.push({}, { children: Array(9e4).fill(1) });
        file.animation('', [{ node: 1, path: 'weights', times: [0], values: [0] }]);
        json.animations[0].channels = Array(2e5).fill(json.animations[0].channels[0]);
      }),
    /limit.*decoded/,
  ],
  'a glTF whose parts each have the last of many variants': [
    () =>
      glb((_, json) => {
        json.extensions = { KHR_materials_variants: { variants: Array(5e5).fill({}) } };
        const extensions = { KHR_materials_variants: { mappings: [{ variants: [5e5 - 1] }] } };
        json.meshes[0].primitives = Array(5e4).fill({ attributes: { POSITION: 0 }, extensions });
      }),
    /limit.*decoded/,
  ],
  'a glTF with too large an image': [() => glb((file) => textured(file, [pngHeader(1e5, 1e5)])), /limit.*100000 ×/],
  'a glTF with too many large images': [
    () => glb((file) => textured(file, Array(100).fill(pngHeader(16384, 16384)))),
    /limit.*all its images/,
  ],

  'comments that could be paired in many ways': [() => `${'<!---->'.repeat(70)}\n${TRIANGLE}f 1 2 3`, /^1 parts/],
  'comments that all run on': [() => `${'#\\\n'.repeat(1e7)}\n${TRIANGLE}f 1 2 3`, /^1 parts/],
  'an OBJ of 100,000 parts and materials': [
    () => `mtllib a\n${lines(1e5, (i) => `o ${i}\nusemtl ${i}\n${TRIANGLE}f -1 -2 -3`)}`,
    /^100000 parts/,
    undefined,
    () => lines(1e5, (i) => `newmtl ${i}\nKd 1 0 0`),
  ],
  'an OBJ whose parts share a long name of a material': [
    () => `${TRIANGLE}usemtl ${'a'.repeat(1e6)}\n${lines(5e4, (i) => `g ${i}\nf 1 2 3`)}`,
    /^50000 parts/,
  ],
  'a star of 400,000 corners': [
    () => polygon(4e5, (i) => [Math.cos, Math.sin].map((wave) => wave((i * Math.PI) / 2e5) * (1 + (i % 2)))),
    /^1 parts, 399998 /,
  ],
  'a comb of 400,000 corners': [
    () => polygon(4e5, (i) => (i < 4e5 - 2 ? [2e5 - (i >> 1), (i + 1) & 2 ? 999 : 1] : [i % 2 ? 2e5 : 0, 0])),
    /^1 parts, 399998 /,
  ],
  'a fan of a million triangles about one vertex': [
    () => `v 0 0 0\n${lines(1e6, (i) => `v ${i} 1 ${i % 2}\nf 1 -1 -2`)}`,
    /^1 parts, 1000000 /,
  ],
  'an STL of 100,000 solids': [() => lines(1e5, (i) => `solid ${i}\n${FACET}endsolid`), /^100000 parts/],
  'a cloud of 5 million points': [
    () => [plyHeader('binary_little_endian', 5e6), Buffer.from(new Float32Array(15e6).map((_, i) => i % 977).buffer)],
    /^1 parts, 5000000 /,
  ],
  'a PLY of 150,000 materials': [
    () =>
      plyHeader('ascii', 3, 'element face 150000\nproperty list uchar int vertex_indices\nproperty int texnumber\n') +
      `0 0 0\n1 0 0\n0 1 0\n${lines(15e4, (i) => `3 0 1 2 ${i}`)}`,
    /^150000 parts/,
  ],
  'a glTF of 100,000 nodes that mirror an instance': [
    () =>
      glb((file, json) => {
        const attributes = { SCALE: file.accessor([-1, 1, 1], 'VEC3') };
        json.nodes = Array(1e5).fill({ mesh: 0, extensions: { EXT_mesh_gpu_instancing: { attributes } } });
      }),
    /^100000 parts/,
  ],
  'a glTF whose parts each draw a little of one large buffer': [
    () =>
      glb((file, _, zeros) => {
        const POSITION = zeros('VEC3', 5e6);
        for (let i = 0; i < 2e4; i++) file.meshNode({ POSITION, indices: Uint32Array.of(i, i + 1, i + 2) });
      }),
    /^20001 parts/,
  ],
  'a zip of 20,000 textures': [
    () =>
      zipSync(
        {
          'a.obj': Buffer.from(`mtllib a.mtl\n${TRIANGLE}${lines(2e4, (i) => `usemtl ${i}\nf 1 2 3`)}`),
          'a.mtl': Buffer.from(lines(2e4, (i) => `newmtl ${i}\nmap_Kd C:\\${i}.PNG`)),
          ...Object.fromEntries(list(2e4, (i) => [`maps/${i}.png`, pngHeader(1, 1)])),
        },
        { level: 0 },
      ),
    /^20000 parts/,
  ],
};

/** Takes a file as far as a view does before it draws. */
async function outcomeOf([make, , , companion]) {
  const { openStream } = await import('../../src/assets/download.ts');
  const { readModel } = await import('../../src/assets/load-model.ts');
  const { ModelInstance } = await import('../../src/scene/model-instance.ts');
  const made = make();
  const pieces = typeof made === 'string' || ArrayBuffer.isView(made) ? [made] : made;
  const stream = ReadableStream.from(pieces).pipeThrough(
    new TransformStream({
      transform: (piece, out) => out.enqueue(typeof piece === 'string' ? Buffer.from(piece) : piece),
    }),
  );
  const companions = { open: async (name) => ({ blob: new Blob([companion(name)]), companions }) };
  const data = await readModel(await openStream('file', stream, 0), companions, {
    signal: new AbortController().signal,
  });
  const instance = new ModelInstance(data);
  instance.survey(await import('../../src/scene/queries/posed.ts'));
  return `${instance.meshes.length} parts, ${instance.count('triangles') + instance.count('points')} triangles or points`;
}

if (process.argv[1] === import.meta.filename) {
  const outcome = await outcomeOf(OUTSIZED[process.argv[2]]).catch(({ code, message }) => `${code}: ${message}`);
  console.log(JSON.stringify({ outcome, megabytes: process.resourceUsage().maxRSS >> 10 }));
}
