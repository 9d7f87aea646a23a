import type { Bounds } from '../scene/bounds.js';
import type { Geometry } from '../scene/geometry.js';
import { NO_COLLIDE } from '../scene/node.js';
import { addTrianglesNear, overlap } from '../scene/queries/nearby.js';
import type { World } from '../scene/world.js';
import { posedTree, restTree, type PickTree } from './pick-trees.js';

const built = new WeakMap<Geometry, PickTree>();

/** The triangles that a walker may meet within a box. Gives nothing, and calls `wait`, while trees are being built. */
export function trianglesNear(world: World, box: Bounds, wait: (work: Promise<unknown>) => void): number[] | undefined {
  const triangles: number[] = [];
  let whole = true;
  world.update();
  for (const mesh of world.meshes) {
    const { geometry } = mesh;
    if (!mesh.visible || mesh.flags & NO_COLLIDE || geometry.mode !== 'triangles' || !overlap(mesh.bounds, box))
      continue;
    const rest = built.get(geometry);
    if (rest) {
      const { shape, tree } = mesh.deformation ? posedTree(mesh, rest) : rest;
      addTrianglesNear(triangles, box, mesh, shape, tree);
    } else {
      whole = false;
      wait(restTree(geometry).then((tree) => built.set(geometry, tree)));
    }
  }
  return whole ? triangles : undefined;
}
