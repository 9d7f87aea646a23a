import type { JobHost } from '../job.js';
import type { Matrix } from '../math.js';
import { inSlices } from '../slices.js';
import { primitivesIn, vertexAt, type Shape } from './shape.js';
import { areaNormal, linkSides, triangleOf, weld } from './topology.js';
import { enclosedVolume, openVolume } from './volume.js';

/** A shape of triangles, and where it stands. */
export interface Placement {
  shape: Shape;
  matrix: Matrix;
  mirrored: boolean;
}

export interface Measures {
  area: number;
  /** Only an estimate unless `closed`. */
  volume: number;
  closed: boolean;
}

/** Twice the area over the square of a side, below which a triangle is only a line. */
const SLIVER = 1e-7;
/** Volume over area to the power 1.5, below which it is only rounding. */
const LEAST_FULLNESS = 1e-10;

/** All the triangles as one list, relative to the first placement so that a far origin costs no digits. */
async function gather(placements: Placement[], host: JobHost) {
  const total = (count: (shape: Shape) => number) => placements.reduce((sum, { shape }) => sum + count(shape), 0);
  const positions = new Float64Array(total((shape) => shape.positions.length));
  const vertices = new Uint32Array(total(primitivesIn) * 3);
  let firstVertex = 0;
  let firstCorner = 0;
  for (const { shape, matrix, mirrored } of placements) {
    const local = shape.positions;
    const corners = primitivesIn(shape) * 3;
    await inSlices(host, 0, local.length / 3, (from, to) => {
      for (let axis = 0; axis < 3; axis++) {
        const shift = matrix[12 + axis] - placements[0].matrix[12 + axis];
        for (let i = from * 3; i < to * 3; i += 3) {
          positions[firstVertex * 3 + i + axis] =
            matrix[axis] * local[i] + matrix[4 + axis] * local[i + 1] + matrix[8 + axis] * local[i + 2] + shift;
        }
      }
    });
    await inSlices(host, 0, corners, (from, to) => {
      for (let i = from; i < to; i++) {
        vertices[firstCorner + i] = firstVertex + vertexAt(shape, mirrored ? corners - 1 - i : i);
      }
    });
    firstVertex += local.length / 3;
    firstCorner += corners;
  }
  return { positions, vertices };
}

export async function measure(placements: Placement[], host: JobHost): Promise<Measures> {
  const { positions, vertices } = await gather(placements, host);
  const welded = await weld(positions, host);
  const triangles = vertices.length / 3;
  const joined = new Uint32Array(vertices.length);
  const slivers = new Uint8Array(triangles);
  const normal = new Float64Array(3);
  let area = 0;
  await inSlices(host, 0, triangles, (from, to) => {
    for (let triangle = from; triangle < to; triangle++) {
      const corner = triangle * 3;
      let sideSquared = 0;
      for (let i = 0; i < 3; i++) {
        joined[corner + i] = welded[vertices[corner + i]];
        sideSquared += (positions[vertices[corner] * 3 + i] - positions[vertices[corner + 1] * 3 + i]) ** 2;
      }
      const doubleArea = areaNormal(normal, positions, vertices, triangle) || 0;
      area += doubleArea / 2;
      if (!(doubleArea > SLIVER * sideSquared)) slivers[triangle] = 1;
    }
  });

  // An even count, not just two, since solids may touch along an edge. A sliver may be litter or may seal a
  // T-junction, so it counts or not as suits.
  const ring = await linkSides(joined, host);
  let closed = area > 0;
  await inSlices(host, 0, ring.length, (from, to) => {
    for (let first = from; first < to && closed; first++) {
      if (ring[first] < first) continue;
      let count = 1;
      let hasSliver = slivers[triangleOf(first)];
      for (let side = ring[first]; side !== first; side = ring[side], count++) hasSliver |= slivers[triangleOf(side)];
      if (count % 2 && !hasSliver) closed = false;
    }
  });

  const surface = { positions, vertices, joined, ring };
  const volume = await (closed ? enclosedVolume : openVolume)(surface, host);
  // A sheet that is doubled to give it a back has no loose edge, but it holds nothing.
  return { area, volume, closed: closed && volume > LEAST_FULLNESS * area ** 1.5 };
}
