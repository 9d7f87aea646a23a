import { vec3 } from 'gl-matrix';
import type { Water } from '../../effects/water/water.js';
import { heightAt } from '../../effects/water/waves.js';
import type { PickRay } from '../../scene/camera.js';
import type { Vec3 } from '../../scene/math.js';
import { NO_PICK } from '../../scene/node.js';
import type { Pick } from '../core/events.js';
import { rayAt } from '../view/picking.js';
import type { Stage } from '../view/stage.js';

const MARCH_STEPS = 200;
const HALVINGS = 24;
/** For the slope, in metres. */
const NUDGE = 1e-3;
/** A moving pointer leaves a ring this often, so that the rings that can show last their whole life. */
const RING_INTERVAL_MS = 140;

/** Where a ray first meets the waves: it is marched through the slab that they fill, and the crossing is halved. */
export function pickWater(water: Water, ray: PickRay, time: number): Pick | null {
  if (!water.visible || !water.world || water.flags & NO_PICK) return null;
  const { waves, size } = water.settings;
  const origin = water.localOf(ray.origin);
  const step = vec3.subtract([0, 0, 0], water.localOf(vec3.add([0, 0, 0], ray.origin, ray.direction)), origin);
  const at = (distance: number) => vec3.scaleAndAdd([0, 0, 0], origin, step, distance) as Vec3;
  const above = ([x, y, z]: Vec3) => y - heightAt(waves, x, z, time);

  let [from, to] = [ray.near, ray.far];
  [(size?.[0] ?? Infinity) / 2, water.tallest + NUDGE, (size?.[1] ?? Infinity) / 2].forEach((half, axis) => {
    const [a, b] = [(-half - origin[axis]) / step[axis], (half - origin[axis]) / step[axis]];
    from = Math.max(from, Math.min(a, b));
    to = Math.min(to, Math.max(a, b));
  });
  if (!(from < to)) return null;
  const side = Math.sign(above(at(from)));
  // Steps grow with distance, as what a pixel covers does.
  const marched = (count: number) => from + (to - from) * (count / MARCH_STEPS) ** 2;
  let count = 1;
  while (count <= MARCH_STEPS && Math.sign(above(at(marched(count)))) === side) count++;
  if (count > MARCH_STEPS) return null;
  let [before, distance] = [marched(count - 1), marched(count)];
  for (let i = 0; i < HALVINGS; i++) {
    const middle = (before + distance) / 2;
    if (Math.sign(above(at(middle))) === side) before = middle;
    else distance = middle;
  }

  const localPoint = at(distance);
  const point = vec3.scaleAndAdd([0, 0, 0], ray.origin, ray.direction, distance) as Vec3;
  const rise = (dx: number, dz: number) =>
    water.heightAt(point[0] + dx, point[2] + dz, time) - water.heightAt(point[0] - dx, point[2] - dz, time);
  const normal = vec3.normalize([0, 0, 0], [-rise(NUDGE, 0), 2 * NUDGE, -rise(0, NUDGE)]) as Vec3;
  const uv: Pick['uv'] = size ? [localPoint[0] / size[0] + 0.5, localPoint[2] / size[1] + 0.5] : null;
  return {
    element: water.owner as HTMLElement,
    part: '',
    material: '',
    face: 0,
    point,
    localPoint,
    normal,
    uv,
    distance,
  };
}

/** Calls `ripple` with the world point of the water under the pointer, until `signal` aborts. */
export function followPointer(
  stage: Stage,
  water: Water,
  ripple: (x: number, z: number) => void,
  signal: AbortSignal,
): void {
  let lastAt = -Infinity;
  const touch = (event: PointerEvent) => {
    const tooSoon = event.type === 'pointermove' && event.timeStamp - lastAt < RING_INTERVAL_MS;
    if (tooSoon || !stage.clock.running) return;
    lastAt = event.timeStamp;
    const pick = pickWater(water, rayAt(stage, event.offsetX, event.offsetY), stage.clock.time);
    if (pick) ripple(pick.point[0], pick.point[2]);
  };
  stage.surface.addEventListener('pointerdown', touch, { signal });
  stage.surface.addEventListener('pointermove', touch, { signal });
}
