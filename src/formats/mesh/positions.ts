import { addBounds, addPoint, boundsOf, centerOf, emptyBounds, sizeOf, type Bounds } from '../../scene/bounds.js';
import type { JobHost } from '../../scene/job.js';
import type { Vec3 } from '../../scene/math.js';
import { inSlices } from '../../scene/slices.js';

const ORIGIN_SAMPLES = 500;
/** A model is far if its centre is this many times its size from the origin, or this many units clear of it. */
const FAR_RATIO = 100;
const FAR_UNITS = 1e4;

/** False for NaN, infinity, and numbers whose squares float32 cannot hold. */
export const isUsable = (x: number, y: number, z: number): boolean => x * x + y * y + z * z < 1e36;

/** What to take off a far model's positions, judged from a sample of the corners of each of its meshes. */
export function findOrigin(meshes: [positions: Float64Array, corners: Int32Array][]): Vec3 | undefined {
  const sample = emptyBounds();
  for (const [exact, corners] of meshes) {
    for (let corner = 0; corner < corners.length; corner += Math.ceil(corners.length / ORIGIN_SAMPLES)) {
      const at = corners[corner] * 3;
      if (isUsable(exact[at], exact[at + 1], exact[at + 2])) addPoint(sample, exact[at], exact[at + 1], exact[at + 2]);
    }
  }
  const center = centerOf(sample);
  const size = Math.hypot(...sizeOf(sample));
  return Math.hypot(...center) > Math.min(size * FAR_RATIO, size + FAR_UNITS) ? center : undefined;
}

/** Copies positions to float32, less the origin. */
export const narrow = (host: JobHost, exact: Float64Array, out: Float32Array, origin?: Vec3): Promise<void> =>
  inSlices(host, 0, exact.length, (from, to) => {
    if (!origin) out.set(exact.subarray(from, to), from);
    else for (let i = from; i < to; i++) out[i] = exact[i] - origin[i % 3];
  });

export async function measureBounds(host: JobHost, positions: Float32Array): Promise<Bounds> {
  const bounds = emptyBounds();
  await inSlices(host, 0, positions.length / 3, (from, to) =>
    addBounds(bounds, boundsOf(positions.subarray(from * 3, to * 3))),
  );
  return bounds;
}
