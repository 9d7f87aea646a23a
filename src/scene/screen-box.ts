import { addPoint, emptyBounds, type Bounds } from './bounds.js';
import type { Camera } from './camera.js';
import { clamp, type Vec3 } from './math.js';

/** The left, bottom, right and top of what a box may cover, from 0 to 1 across the picture. */
export function screenBoxOf(camera: Camera, bounds: Bounds): number[] {
  if (camera.depthOf(bounds, -1) <= 0) return [0, 0, 1, 1];
  const seen = emptyBounds();
  for (let corner = 0; corner < 8; corner++) {
    const point = bounds.min.map((low, axis) => (corner & (1 << axis) ? bounds.max[axis] : low));
    addPoint(seen, ...camera.project(point as Vec3));
  }
  return [seen.min[0], seen.min[1], seen.max[0], seen.max[1]].map((term) => clamp((term + 1) / 2, 0, 1));
}
