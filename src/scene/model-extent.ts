import { addBounds, emptyBounds, type Bounds } from './bounds.js';
import type { ModelInstance } from './model-instance.js';

/** Where a model is in a world that is up to date: at rest, so that an animation does not shake it, unless exploded. */
export function extentOf({ bounds, root, meshes, explosion }: ModelInstance): Bounds {
  if (!explosion) return addBounds(emptyBounds(), bounds, root.worldMatrix);
  return meshes.reduce((all, mesh) => addBounds(all, mesh.bounds), emptyBounds());
}
