import type { JobHost } from '../job.js';
import { RADIANS_PER_DEGREE } from '../math.js';
import { inSlices } from '../slices.js';
import { primitivesIn, vertexAt, type Shape } from './shape.js';
import { areaNormal, endOf, linkSides, triangleOf, weld } from './topology.js';

export type EdgeKind = 'all' | 'creases';

export interface EdgesInput {
  /** Of triangles. */
  shape: Shape;
  kind: EdgeKind;
  faces?: Uint32Array;
  /** Skinned or morphed: vertices that are in one place now may part. */
  deforms?: boolean;
}

/** Just past 30°, so that rounding does not choose among the sides of a twelve-sided prism. */
const CREASE_COSINE = Math.cos(30.5 * RADIANS_PER_DEGREE);

/** Pairs of the shape's own vertices, with each edge once. */
export async function findEdges({ shape, kind, faces, deforms }: EdgesInput, host: JobHost): Promise<Uint32Array> {
  const { positions } = shape;
  const welded = deforms && kind === 'all' ? undefined : await weld(positions, host);
  const vertices = new Uint32Array(primitivesIn(shape) * 3);
  await inSlices(host, 0, vertices.length, (from, to) => {
    for (let corner = from; corner < to; corner++) {
      vertices[corner] = welded ? welded[vertexAt(shape, corner)] : vertexAt(shape, corner);
    }
  });
  const ring = await linkSides(vertices, host);

  // A face's triangles are adjacent, so the two sides along one of its diagonals follow each other in their ring.
  const isOutline = (first: number) => {
    if (!faces) return true;
    for (let side = ring[first]; side !== first; side = ring[ring[side]]) {
      if (faces[triangleOf(side)] !== faces[triangleOf(ring[side])]) return true;
      if (ring[side] === first) return false;
    }
    return true;
  };

  const normal = new Float64Array(3);
  const other = new Float64Array(3);
  const isCrease = (first: number) => {
    const length = areaNormal(normal, positions, vertices, triangleOf(first));
    for (let side = ring[first]; side !== first; side = ring[side]) {
      const lengths = length * areaNormal(other, positions, vertices, triangleOf(side));
      const dot = normal[0] * other[0] + normal[1] * other[1] + normal[2] * other[2];
      // Neighbours that are wound alike run along their edge in opposite directions.
      const aligned = vertices[side] === vertices[first] ? -dot : dot;
      // More than two sides meet where a sheet is doubled to give it a back, which is no crease.
      if ((ring[ring[first]] === first ? aligned : Math.abs(dot)) < CREASE_COSINE * lengths) return true;
    }
    return ring[first] === first;
  };

  const pairs = new Uint32Array(vertices.length * 2);
  let used = 0;
  await inSlices(host, 0, ring.length, (from, to) => {
    for (let side = from; side < to; side++) {
      if (ring[side] < side || !isOutline(side) || (kind === 'creases' && !isCrease(side))) continue;
      pairs[used++] = vertexAt(shape, side);
      pairs[used++] = vertexAt(shape, endOf(side));
    }
  });
  return pairs.slice(0, used);
}
