import { centerOf, sizeOf } from '../../scene/bounds.js';
import type { Geometry, NumberArray } from '../../scene/geometry.js';
import type { JobHost } from '../../scene/job.js';
import { inSlices } from '../../scene/slices.js';

/** Vertices in one cell of a grid this fine are one, as the two sides of a seam are. */
const CELLS_ACROSS = 1e6;

/**
 * Whether indexed triangles are closed shells that all face outward, so that no back face can be seen from outside.
 * Each edge adds a hash that its reverse takes off again, so a closed surface sums to 0 with no table of edges.
 */
export async function isSolid(
  host: Pick<JobHost, 'breathe'>,
  { attributes, bounds, indices }: Geometry,
): Promise<boolean> {
  const positions = attributes.position.data;
  const corners = indices!;
  const center = centerOf(bounds);
  const scale = CELLS_ACROSS / Math.max(...sizeOf(bounds));
  const hashes = new Int32Array(positions.length / 3);
  await inSlices(host, 0, hashes.length, (from, to) => {
    for (let vertex = from; vertex < to; vertex++) {
      let hash = 0;
      for (let axis = 0; axis < 3; axis++) {
        const cell = ((positions[vertex * 3 + axis] - center[axis]) * scale + CELLS_ACROSS + 0.5) | 0;
        hash = Math.imul(hash + cell, 0x9e3779b1);
        hash ^= hash >>> 15;
      }
      hashes[vertex] = hash;
    }
  });
  let open = 0;
  await inSlices(host, 0, corners.length / 3, (from, to) => (open = (open + sumEdges(hashes, corners, from, to)) | 0));
  if (open) return false;

  // A shell that is inside out has a negative volume, and so has at least one of its connected pieces.
  const leaders = hashes;
  for (let vertex = 0; vertex < leaders.length; vertex++) leaders[vertex] = vertex;
  const volumes = new Float64Array(leaders.length);
  await inSlices(host, 0, corners.length / 3, (from, to) =>
    sumVolumes(positions, corners, center[2], leaders, volumes, from, to),
  );
  for (let vertex = 0; vertex < volumes.length; vertex++) if (volumes[vertex] < 0) return false;
  return true;
}

type Corners = NonNullable<Geometry['indices']>;

const edge = (a: number, b: number) => (Math.imul(a, (b >>> 16) | 1) - Math.imul(b, (a >>> 16) | 1)) | 0;

function sumEdges(hashes: Int32Array, corners: Corners, from: number, to: number): number {
  let sum = 0;
  for (let i = from * 3; i < to * 3; i += 3) {
    const a = hashes[corners[i]];
    const b = hashes[corners[i + 1]];
    const c = hashes[corners[i + 2]];
    sum = (sum + edge(a, b) + edge(b, c) + edge(c, a)) | 0;
  }
  return sum;
}

function leaderOf(leaders: Int32Array, vertex: number): number {
  while (leaders[vertex] !== vertex) vertex = leaders[vertex] = leaders[leaders[vertex]];
  return vertex;
}

/** Joins triangles into pieces, and adds up each piece's volume at its leading vertex. */
function sumVolumes(
  positions: NumberArray,
  corners: Corners,
  middle: number,
  leaders: Int32Array,
  volumes: Float64Array,
  from: number,
  to: number,
): void {
  for (let i = from * 3; i < to * 3; i += 3) {
    const leader = leaderOf(leaders, corners[i]);
    for (let corner = 1; corner < 3; corner++) {
      const joined = leaderOf(leaders, corners[i + corner]);
      if (joined === leader) continue;
      leaders[joined] = leader;
      volumes[leader] += volumes[joined];
      volumes[joined] = 0;
    }
    // The column between the triangle and the plane through the middle, times six.
    const a = corners[i] * 3;
    const b = corners[i + 1] * 3;
    const c = corners[i + 2] * 3;
    const base =
      (positions[b] - positions[a]) * (positions[c + 1] - positions[a + 1]) -
      (positions[c] - positions[a]) * (positions[b + 1] - positions[a + 1]);
    volumes[leader] += base * (positions[a + 2] + positions[b + 2] + positions[c + 2] - 3 * middle);
  }
}
