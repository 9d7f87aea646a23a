import { pickMeshes } from '../../assets/pick-trees.js';
import type { Vec3 } from '../../scene/math.js';
import { NO_PICK } from '../../scene/node.js';
import { pickAt, project, rayAt } from '../view/picking.js';
import type { Stage } from '../view/stage.js';

const RAYS_AROUND = 12;

/**
 * The vertex nearest to a pixel, within `reach` pixels, or else the surface under it. Rays go round the pixel as well as
 * through it, since whoever aims at a corner misses the model more often than not.
 */
export async function snapAt(stage: Stage, x: number, y: number, reach: number): Promise<Vec3 | undefined> {
  const meshes = [...stage.world.meshes].filter(({ flags }) => !(flags & NO_PICK));
  const under = await pickAt(stage, x, y);
  let snapped = under?.point;
  let least = reach;
  for (let step = 0; step <= RAYS_AROUND; step++) {
    const [angle, radius] = [(2 * Math.PI * step) / RAYS_AROUND, step && reach * (step % 2 ? 1 : 0.6)];
    const ray = rayAt(stage, x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    const hit = await pickMeshes(meshes, ray);
    // What lies behind a section's cap is not in sight.
    if (!hit || (under?.face === -1 && hit.distance > under.distance)) continue;
    for (const corner of hit.corners) {
      const place = project(stage, corner);
      const gap = Math.hypot(place.x - x, place.y - y);
      if (gap < least && place.visible && !(hit.mesh.cut && hit.mesh.cut.distanceTo(corner) > 0))
        [least, snapped] = [gap, corner];
    }
  }
  return snapped;
}
