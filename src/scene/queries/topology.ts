import { boundsOf, sizeOf } from '../bounds.js';
import type { JobHost } from '../job.js';
import { inSlices } from '../slices.js';

type Positions = Float32Array | Float64Array;

/** Welding cells along a model's longest side. */
const CELLS = 2 ** 19;
/** In cells: vertices this close always meet. It is a few float32 roundings, as at the seam of a lathed shape. */
const REACH = 1 / 8;

/** A power of two that leaves an open-addressed table of `count` entries at most two thirds full. */
const tableSize = (count: number) => 2 ** Math.ceil(Math.log2(count * 1.5 + 2));

function hash(a: number, b: number, c: number): number {
  const mixed = Math.imul(a, 0x9e3779b1) + Math.imul(b, 0x85ebca6b) + Math.imul(c, 0xc2b2ae35);
  return mixed ^ (mixed >>> 15);
}

/** For each vertex, the first vertex that is in the same place. */
export async function weld(positions: Positions, host: JobHost): Promise<Uint32Array> {
  const count = positions.length / 3;
  const bounds = boundsOf(positions);
  const scale = CELLS / (Math.max(...sizeOf(bounds)) || 1);
  // Half a cell off, so that the many vertices on a model's flat sides lie in the middle of their cells.
  const [originX, originY, originZ] = bounds.min.map((low) => low - 0.5 / scale);
  const cellOf = (vertex: number, axis: number, origin: number) => (positions[vertex * 3 + axis] - origin) * scale;
  const welded = new Uint32Array(count);
  /** The first vertex in each cell, plus 1. */
  const table = new Uint32Array(tableSize(count));
  const mask = table.length - 1;

  const slotOf = (x: number, y: number, z: number) => {
    for (let slot = hash(x, y, z) & mask; ; slot = (slot + 1) & mask) {
      const held = table[slot] - 1;
      if (held < 0) return slot;
      const same =
        (cellOf(held, 0, originX) | 0) === x &&
        (cellOf(held, 1, originY) | 0) === y &&
        (cellOf(held, 2, originZ) | 0) === z;
      if (same) return slot;
    }
  };

  await inSlices(host, 0, count, (from, to) => {
    for (let vertex = from; vertex < to; vertex++) {
      const x = cellOf(vertex, 0, originX);
      const y = cellOf(vertex, 1, originY);
      const z = cellOf(vertex, 2, originZ);
      // The earliest of all cells in reach, so that equal positions get the same answer whatever came between them.
      let first = vertex;
      for (let i = (x - REACH) | 0; i <= ((x + REACH) | 0); i++) {
        for (let j = (y - REACH) | 0; j <= ((y + REACH) | 0); j++) {
          for (let k = (z - REACH) | 0; k <= ((z + REACH) | 0); k++) {
            const held = table[slotOf(i, j, k)];
            if (held && held <= first) first = held - 1;
          }
        }
      }
      if (first === vertex) table[slotOf(x | 0, y | 0, z | 0)] = vertex + 1;
      welded[vertex] = first;
    }
  });
  return welded;
}

/** A triangle's side is named by the corner that it starts at. This gives the corner that it ends at. */
export const endOf = (side: number): number => (side % 3 === 2 ? side - 2 : side + 1);

export const triangleOf = (side: number): number => (side / 3) | 0;

/**
 * Links the sides that join the same two vertices into a ring: each leads to the one before it, and the first to the
 * last. So a side is its edge's first when `ring[side] >= side`. Triangles that repeat a vertex get −1.
 */
export async function linkSides(vertices: Uint32Array, host: JobHost): Promise<Int32Array> {
  const ring = new Int32Array(vertices.length).fill(-1);
  /** The first side of each edge, plus 1. */
  const table = new Uint32Array(tableSize(vertices.length));
  const mask = table.length - 1;

  const link = (side: number, a: number, b: number) => {
    for (let slot = hash(Math.min(a, b), Math.max(a, b), 0) & mask; ; slot = (slot + 1) & mask) {
      const first = table[slot] - 1;
      if (first < 0) {
        table[slot] = side + 1;
        ring[side] = side;
        return;
      }
      const start = vertices[first];
      if ((start === a || start === b) && vertices[endOf(first)] === a + b - start) {
        ring[side] = ring[first];
        ring[first] = side;
        return;
      }
    }
  };

  await inSlices(host, 0, vertices.length / 3, (from, to) => {
    for (let side = from * 3; side < to * 3; side += 3) {
      const a = vertices[side];
      const b = vertices[side + 1];
      const c = vertices[side + 2];
      if (a === b || b === c || c === a) continue;
      link(side, a, b);
      link(side + 1, b, c);
      link(side + 2, c, a);
    }
  });
  return ring;
}

/** Writes a triangle's normal, twice its area long, to `out`, and gives that length. */
export function areaNormal(out: Float64Array, positions: Positions, vertices: Uint32Array, triangle: number): number {
  const a = vertices[triangle * 3] * 3;
  const b = vertices[triangle * 3 + 1] * 3;
  const c = vertices[triangle * 3 + 2] * 3;
  const ux = positions[b] - positions[a];
  const uy = positions[b + 1] - positions[a + 1];
  const uz = positions[b + 2] - positions[a + 2];
  const vx = positions[c] - positions[a];
  const vy = positions[c + 1] - positions[a + 1];
  const vz = positions[c + 2] - positions[a + 2];
  const x = (out[0] = uy * vz - uz * vy);
  const y = (out[1] = uz * vx - ux * vz);
  const z = (out[2] = ux * vy - uy * vx);
  return Math.sqrt(x * x + y * y + z * z);
}
