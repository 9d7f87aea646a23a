import { cornerCount, primitiveCount, vertexCount } from '../../scene/geometry.js';
import { MAX_PARTS, MAX_TRIANGLES, MAX_VERTICES } from '../../scene/limits.js';
import type { ModelData, Skin } from '../../scene/model-data.js';
import { asFailure, failure } from '../../scene/problems.js';
import { checkLimit } from '../limit.js';
import { openAccessors } from './accessors.js';
import { readContainer, unknownExtensions } from './container.js';
import { openFile } from './file.js';
import type { GltfHost } from './host.js';
import { openMeshes } from './meshes.js';
import { readTree } from './nodes.js';
import { readPalette } from './palette.js';
import { memoized, number } from './values.js';

const MAX_WARNINGS = 10;

async function read(bytes: Uint8Array, host: GltfHost): Promise<ModelData> {
  const { format, json, binary } = readContainer(bytes);
  const file = await openFile(json, binary, host);
  const { extras, problems } = file;
  const accessors = openAccessors(file);
  const tree = readTree(json);
  const drawn = tree.drawn.map(([index, source]) => ({ index, source, mesh: json.meshes![source.mesh!] }));
  const parts = drawn.reduce((sum, { mesh }) => sum + mesh.primitives.length, 0);
  checkLimit(parts, MAX_PARTS, 'parts');
  await host.breathe();

  // First every download and decoder is started, then the results are worked through in turn.
  const palette = readPalette(file, [...new Set(drawn.map(({ mesh }) => mesh.primitives))].flat());
  const startMesh = openMeshes(file, accessors, palette);
  const pending = [];
  for (const entry of drawn) {
    const skin = json.skins?.[entry.source.skin!];
    const instancing = entry.source.extensions?.EXT_mesh_gpu_instancing?.attributes;
    accessors.prefetch([skin?.inverseBindMatrices, instancing?.TRANSLATION, instancing?.ROTATION, instancing?.SCALE]);
    pending.push({ ...entry, instancing, finish: startMesh(entry.mesh.primitives, skin?.joints?.length ?? 0) });
    await host.breathe();
  }
  const readClips = extras?.startClips(file, accessors, tree);

  const skins: Skin[] = [];
  const addSkin = memoized((index: number) =>
    file.attempt(async () => skins.push(await extras!.readSkin(file, accessors, index, tree.copies)) - 1),
  );
  let [triangles, otherVertices] = [0, 0];
  for (const { index, source, mesh, instancing, finish } of pending) {
    const node = tree.nodes[index];
    node.primitives = await finish();
    if (instancing) node.instances = await file.attempt(() => extras!.readInstances(file, accessors, instancing));
    const repeats = node.instances ? node.instances.length / 16 : 1;
    for (const { geometry } of node.primitives) {
      if (geometry.mode === 'triangles') triangles += primitiveCount(geometry) * repeats;
      else otherVertices += cornerCount(geometry) * repeats;
      if (geometry.attributes.joints) node.skin = await addSkin(source.skin!);
      const { morphTargets = [] } = geometry;
      // Each node poses a copy of its own, from all its joints and targets.
      const joints = skins[node.skin!]?.joints.length ?? 0;
      if (joints || morphTargets.length) file.claim(vertexCount(geometry) * 12 + (joints + morphTargets.length) * 64);
      if (morphTargets.length > (node.weights?.length ?? 0)) {
        node.weights = morphTargets.map((_, i) => number((source.weights ?? mesh.weights)?.[i], 0));
      }
    }
    checkLimit(triangles, MAX_TRIANGLES, 'triangles');
    checkLimit(otherVertices, MAX_VERTICES, 'vertices');
    await extras?.splitMirrored(file, tree.nodes, index);
    await host.breathe();
  }
  if (!triangles && !otherVertices) {
    // The last problem is a mesh's: those of images are gathered later.
    throw problems.at(-1) ?? failure('format', 'The file has nothing to draw: its scene holds no mesh.');
  }

  const clips = (await readClips?.()) ?? [];
  await palette.addMaps();
  // Other makers' extensions mostly hold data for their own tools, while Khronos's change the picture.
  const ignored = unknownExtensions(json.extensionsUsed).filter((name) => /^KHR_/.test(name));
  if (ignored.length)
    problems.push(failure('unsupported', `These glTF extensions are ignored: ${ignored.join(', ')}.`));
  const warnings = [...new Map(problems.map(({ code, message }) => [message, { code, message }])).values()];
  const { materials, variants } = palette;
  return { format, nodes: tree.nodes, materials, skins, clips, variants, warnings: warnings.slice(0, MAX_WARNINGS) };
}

/** Reads a whole `.gltf` or `.glb` file. The model's arrays may be views of `bytes`. */
export const readGltf = (bytes: Uint8Array, host: GltfHost): Promise<ModelData> =>
  read(bytes, host).catch((error) => {
    throw asFailure(error);
  });
