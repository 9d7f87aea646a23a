import type { Bounds } from '../scene/bounds.js';
import { NO_COLLIDE } from '../scene/node.js';
import { addTrianglesNear, overlap } from '../scene/queries/nearby.js';
import type { World } from '../scene/world.js';
import { treeOf, type Wait } from './pick-trees.js';

/** The triangles that a walker may meet within a box. Gives nothing, and calls `wait`, while trees are being built. */
export function trianglesNear(world: World, box: Bounds, wait: Wait): number[] | undefined {
  const triangles: number[] = [];
  let whole = true;
  world.update();
  for (const mesh of world.meshes) {
    const { geometry } = mesh;
    if (!mesh.visible || mesh.flags & NO_COLLIDE || geometry.mode !== 'triangles' || !overlap(mesh.bounds, box))
      continue;
    const built = treeOf(mesh, wait);
    if (built) addTrianglesNear(triangles, box, mesh, built.shape, built.tree);
    else whole = false;
  }
  return whole ? triangles : undefined;
}
