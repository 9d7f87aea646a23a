import {
  cornerCount,
  countOf,
  vertexCount,
  type Attribute,
  type Attributes,
  type Geometry,
  type MorphTarget,
} from '../../scene/geometry.js';
import { isNormalized, type Accessors } from './accessors.js';
import { loadExtras, type GltfFile } from './file.js';
import type { DracoTask } from './host.js';
import type { PrimitiveJson } from './schema.js';
import { readTopology } from './topology.js';
import { damaged, item, started } from './values.js';

const TRIANGLES = 4;
/** Past these, a primitive draws a small share of vertices that it has in common with others. */
const MOST_VERTICES_PER_CORNER = 4;
const FEW_VERTICES = 256;

/**
 * Starts the downloads and decoding that a primitive needs, and gives a function that finishes it.
 * `uvSets` are the file's sets to use as our two. `jointCount` is 0 where there is no skin.
 */
export function startGeometry(
  file: GltfFile,
  accessors: Accessors,
  primitive: PrimitiveJson,
  uvSets: (number | undefined)[],
  jointCount: number,
): (firstFace: number) => Promise<Geometry> {
  const { attributes: sources, targets = [] } = primitive;
  const wanted = [
    ['position', 'POSITION', 3],
    ['normal', 'NORMAL', 3],
    // Without normals, glTF says to ignore tangents.
    ['tangent', sources.NORMAL != null && 'TANGENT', 4],
    ['uv', `TEXCOORD_${uvSets[0] ?? 0}`, 2],
    ['uv1', `TEXCOORD_${uvSets[1]}`, 2],
    ['color', 'COLOR_0', 3],
    ['joints', jointCount && 'JOINTS_0', 4],
    ['weights', jointCount && 'WEIGHTS_0', 4],
    ['joints1', jointCount && 'JOINTS_1', 4],
    ['weights1', jointCount && 'WEIGHTS_1', 4],
  ].filter(([, name]) => sources[name as string] != null) as [keyof Attributes, string, number][];
  const accessorOf = (name: string) => item(file.json.accessors, sources[name], 'accessor');

  const draco = primitive.extensions?.KHR_draco_mesh_compression;
  const decode = async () => {
    const attributes: DracoTask['attributes'] = {};
    for (const [, name] of wanted) {
      if (name in draco!.attributes) attributes[name] = [draco!.attributes[name], accessorOf(name).componentType];
    }
    const bytes = await file.view(draco!.bufferView);
    // Less than it decodes to, but enough to stop a file that has the same bytes decoded without end.
    file.claim(bytes.length * 8);
    return file.host.draco({ bytes, attributes });
  };
  const decoding = draco && started(decode());
  if (!draco) accessors.prefetch([primitive.indices, ...wanted.map(([, name]) => sources[name])]);
  accessors.prefetch(targets.flatMap((target) => [target.POSITION, target.NORMAL, target.TANGENT]));

  return async (firstFace) => {
    const decoded = await decoding;
    const attributes = {} as Attributes;
    for (const [key, name, size] of wanted) {
      const read = async () => {
        const own = decoded?.attributes[name];
        const attribute: Attribute = own
          ? { ...own, normalized: isNormalized(accessorOf(name)) }
          : await accessors.read(sources[name]!);
        const fits = attribute.size === size || (key === 'color' && attribute.size === 4);
        if (!fits || countOf(attribute) < countOf(attributes.position ?? attribute)) {
          throw damaged(`a mesh's ${name} has the wrong type or count`);
        }
        attributes[key] = attribute;
      };
      await (key === 'position' ? read() : file.attempt(read));
    }
    const { position } = attributes;

    let indices = decoded?.indices as Attribute['data'] | undefined;
    // Draco gives a list of triangles, even for a strip.
    const mode = decoded ? (indices ? TRIANGLES : 0) : (primitive.mode ?? TRIANGLES);
    if (!decoded && primitive.indices != null) indices = (await accessors.read(primitive.indices)).data;
    const geometry: Geometry = { attributes, ...(await readTopology(file, mode, position, indices, firstFace)) };

    for (const target of targets) {
      file.claim(64);
      const morph: MorphTarget = {};
      (geometry.morphTargets ??= []).push(morph);
      for (const key of ['position', 'normal', 'tangent'] as const) {
        const index = target[key.toUpperCase()];
        if (index == null || !attributes[key]) continue;
        morph[key] = await file.attempt(async () => {
          const offsets = await accessors.floats(index, 3);
          if (offsets.length !== countOf(position) * 3) throw damaged('a morph target has the wrong count');
          return offsets;
        });
      }
    }
    if (countOf(position) > cornerCount(geometry) * MOST_VERTICES_PER_CORNER + FEW_VERTICES) {
      await (await loadExtras()).dropUnusedVertices(file, geometry);
    }
    // The GPU has a copy of each target, even of an empty or a shared one.
    file.claim(vertexCount(geometry) * 12 * (geometry.morphTargets?.length ?? 0));
    await file.extras?.repairInfluences(file, attributes, jointCount);
    return geometry;
  };
}
