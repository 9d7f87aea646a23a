import type { JobHost } from '../../scene/job.js';
import { inSlices } from '../../scene/slices.js';
import { faceNormal, type Faces } from './faces.js';
import { List } from './list.js';
import type { Batch } from './polygons.js';

/** Flat polygons that run anticlockwise: `u v` for each corner, and where each polygon's numbers end. */
export interface Outlines {
  points: Float32Array;
  ends: Int32Array;
}

/** Triangles as corners of their polygons, which count from 0 in each, and where each polygon's triangles end. */
export interface Cuts {
  triangles: Int32Array;
  ends: Int32Array;
}

const FLOAT32_EPSILON = 2 ** -23;
const normal = new Float32Array(3);
/** The axes of the plane that `folds` last looked in. */
let u = 0;
let v = 0;

/** Whether a fan from a face's first corner has a triangle that runs backwards by more than rounding explains. */
function folds(faces: Faces, from: number, to: number): boolean {
  const { positions, corners } = faces;
  faceNormal(faces, from, to, normal, 0);
  // Drops the axis that the face most nearly faces, and orders the other two so that the face runs anticlockwise.
  let axis = Math.abs(normal[0]) > Math.abs(normal[1]) ? 0 : 1;
  if (Math.abs(normal[2]) > Math.abs(normal[axis])) axis = 2;
  u = (axis + (normal[axis] < 0 ? 2 : 1)) % 3;
  v = 3 - axis - u;

  const hubU = positions[corners[from] * 3 + u];
  const hubV = positions[corners[from] * 3 + v];
  for (let corner = from + 1, lastU = 0, lastV = 0; corner < to; corner++) {
    const du = positions[corners[corner] * 3 + u] - hubU;
    const dv = positions[corners[corner] * 3 + v] - hubV;
    const reach = Math.abs(du) + Math.abs(dv);
    if (lastV * du - lastU * dv > FLOAT32_EPSILON * reach * (reach + Math.abs(hubU) + Math.abs(hubV))) return true;
    lastU = du;
    lastV = dv;
  }
  return false;
}

/** Cuts a face into triangles of the same winding. Writes their corners from `out[at]`, and gives where they end. */
export type Triangulate = (face: number, out: Uint32Array, at: number) => number;

/** Few files have faces that no fan can cover, so the host is asked to cut those: see `concave.kernel.ts`. */
export async function triangulator(
  host: JobHost,
  faces: Faces,
  dropped: Uint8Array,
  batches: Batch[],
): Promise<Triangulate> {
  const { positions, corners, starts } = faces;
  const points = new List(new Float32Array(0));
  const ends = new List(new Int32Array(0));
  /** For each concave face, the number of its outline plus 1. */
  const outlines = new Int32Array(dropped.length);
  const outlineConcave = (from: number, to: number) => {
    for (let face = from; face < to; face++) {
      const start = starts[face];
      const end = starts[face + 1];
      if (end - start < 5 || dropped[face] || !folds(faces, start, end)) continue;
      const data = points.reserve(points.length + 2 * (end - start));
      for (let corner = start; corner < end; corner++) {
        data[points.length++] = positions[corners[corner] * 3 + u];
        data[points.length++] = positions[corners[corner] * 3 + v];
      }
      ends.reserve(ends.length + 1)[ends.length++] = points.length;
      outlines[face] = ends.length;
    }
  };
  for (const { mode, runs } of batches) {
    if (mode === 'triangles') for (const { from, to } of runs) await inSlices(host, from, to, outlineConcave);
  }
  const cuts = (ends.length && (await host.ask({ points: points.view(), ends: ends.view() }))) as Cuts;

  return (face, out, at) => {
    const from = starts[face];
    const size = starts[face + 1] - from;
    const outline = outlines[face];
    if (outline) {
      for (let i = cuts.ends[outline - 2] ?? 0; i < cuts.ends[outline - 1]; i++) out[at++] = from + cuts.triangles[i];
      return at;
    }
    // A quad that folds has another diagonal.
    const hub = size === 4 && folds(faces, from, from + size) ? 1 : 0;
    for (let i = hub + 1; i < hub + size - 1; i++) {
      out[at++] = from + hub;
      out[at++] = from + (i % size);
      out[at++] = from + ((i + 1) % size);
    }
    return at;
  };
}
