import { faceOf, primitiveCount, type Geometry } from '../../scene/geometry.js';
import type { Primitive } from '../../scene/model-data.js';
import type { Accessors } from './accessors.js';
import type { GltfFile } from './file.js';
import { startGeometry } from './geometry.js';
import type { Palette } from './palette.js';
import type { PrimitiveJson } from './schema.js';
import { markSolid } from './solids.js';
import { memoized } from './values.js';

/**
 * Gives a function that starts a mesh's downloads and decoding, and in turn gives one that finishes it.
 * A mesh is read once, and meshes that differ only in their materials share their geometry.
 */
export function openMeshes(
  file: GltfFile,
  accessors: Accessors,
  palette: Palette,
): (mesh: PrimitiveJson[], jointCount: number) => () => Promise<Primitive[]> {
  const geometries = new Map<string, (firstFace: number) => Promise<Geometry>>();

  const startMesh = (mesh: PrimitiveJson[], jointCount: number) => {
    // glTF says to skip a primitive without positions.
    const parts = mesh
      .filter(({ attributes }) => attributes?.POSITION != null)
      .map((primitive) => {
        const { uvSets, ...materials } = palette.choose(primitive);
        const { attributes, indices, mode, targets, extensions } = primitive;
        const draco = extensions?.KHR_draco_mesh_compression;
        const key = JSON.stringify([attributes, indices, mode, targets, draco, uvSets[0] ?? 0, uvSets[1], jointCount]);
        file.claim(key.length);
        if (!geometries.has(key)) {
          geometries.set(key, memoized(startGeometry(file, accessors, primitive, uvSets, jointCount)));
        }
        return { materials, finish: geometries.get(key)! };
      });
    return memoized<void, Promise<Primitive[]>>(async () => {
      const primitives: Primitive[] = [];
      let firstFace = 0;
      for (const { materials, finish } of parts) {
        const geometry = await file.attempt(() => finish(firstFace));
        if (!geometry) continue;
        await markSolid(file, geometry, palette.materials[materials.material]);
        primitives.push({ geometry, ...materials });
        firstFace = faceOf(geometry, primitiveCount(geometry) - 1) + 1;
      }
      return primitives;
    });
  };

  const meshes = memoized((mesh: PrimitiveJson[]) => memoized((jointCount: number) => startMesh(mesh, jointCount)));
  return (mesh, jointCount) => meshes(mesh)(jointCount);
}
