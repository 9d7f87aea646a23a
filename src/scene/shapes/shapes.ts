import { boundsOf } from '../bounds.js';
import type { Geometry } from '../geometry.js';
import { indexList } from './vertices.js';

export const SHAPES = ['box', 'sphere', 'plane', 'cylinder', 'cone', 'torus'] as const;
export type Shape = (typeof SHAPES)[number];

/** Of a torus that is 1 m across. */
export const TUBE_METRES = 0.3;
const ROUND_SUBDIVISIONS = 48;
const TURN = 2 * Math.PI;

/**
 * A grid of quads. Seen from outside, `u` runs from 0 to 1 to the right and `v` downward, as over an image.
 * `at` gives the position and the normal there, and then the place in the image if that is not `u v`.
 */
interface Patch {
  columns: number;
  rows: number;
  at(u: number, v: number): number[];
  /** All of it counts as one face. */
  whole?: boolean;
}

/** For each side of a box, in the order of its faces: its normal, and the directions of `u` and `v`. */
const SIDES = [
  [1, 0, 0, 0, 0, -1, 0, -1, 0],
  [-1, 0, 0, 0, 0, 1, 0, -1, 0],
  [0, 1, 0, 1, 0, 0, 0, 0, 1],
  [0, -1, 0, 1, 0, 0, 0, 0, -1],
  [0, 0, 1, 1, 0, 0, 0, -1, 0],
  [0, 0, -1, -1, 0, 0, 0, -1, 0],
];

const square = (side: number[], out: number, steps: number): Patch => ({
  columns: steps,
  rows: steps,
  whole: out > 0,
  at: (u, v) => [
    ...[0, 1, 2].map((axis) => side[axis] * out + side[3 + axis] * (u - 0.5) + side[6 + axis] * (v - 0.5)),
    ...side.slice(0, 3),
  ],
});

/** Rounded, so that the ends of a circle meet exactly and a pole is one point. */
const sin = (turns: number) => Math.round(Math.sin(turns * TURN) * 1e12) / 1e12;
const cos = (turns: number) => sin(turns + 0.25);

/** An outline turned about Y, with the image's middle toward +Z. It gives a radius, a height and their normal. */
const lathe = (columns: number, rows: number, outline: (v: number) => number[]): Patch => ({
  columns,
  rows,
  at(u, v) {
    const [radius, y, outward, upward] = outline(v);
    return [-radius * sin(u), y, -radius * cos(u), -outward * sin(u), upward, -outward * cos(u)];
  },
});

/** The top of a cylinder for 1, and its bottom for −1. */
function cap(columns: number, side: number): Patch {
  const { at } = lathe(columns, 1, (v) => [(side > 0 ? v : 1 - v) / 2, side / 2, 0, side]);
  const withImage = (vertex: number[]) => [...vertex, 0.5 + vertex[0], 0.5 + side * vertex[2]];
  return { columns, rows: 1, whole: true, at: (u, v) => withImage(at(u, v)) };
}

function patchesOf(shape: Shape, subdivisions?: number): Patch[] {
  const around = Math.max(subdivisions ?? ROUND_SUBDIVISIONS, 3);
  const half = Math.ceil(around / 2);
  switch (shape) {
    case 'box':
      return SIDES.map((side) => square(side, 0.5, subdivisions ?? 1));
    case 'plane':
      return [square(SIDES[2], 0, subdivisions ?? 1)];
    case 'sphere':
      return [lathe(around, half, (v) => [sin(v / 2) / 2, cos(v / 2) / 2, sin(v / 2), cos(v / 2)])];
    case 'cylinder':
      return [lathe(around, 1, (v) => [0.5, 0.5 - v, 1, 0]), cap(around, 1), cap(around, -1)];
    case 'cone':
      return [lathe(around, 1, (v) => [v / 2, 0.5 - v, 2 / 5 ** 0.5, 1 / 5 ** 0.5]), cap(around, -1)];
    case 'torus': {
      const tube = TUBE_METRES / 2;
      const ring = lathe(around, Math.max(half, 3), (v) => [
        0.5 - tube - tube * cos(v),
        tube * sin(v),
        -cos(v),
        sin(v),
      ]);
      // Stood up, so that its hole faces +Z.
      const stand = ([x, y, z, nx, ny, nz]: number[]) => [x, -z, y, nx, -nz, ny];
      return [{ ...ring, at: (u, v) => stand(ring.at(u, v)) }];
    }
  }
}

/** 1 m across, around the origin. `subdivisions` counts the steps along a flat side, or around a round shape. */
export function createShape(shape: Shape, subdivisions?: number): Geometry {
  const [positions, normals, uvs, indices, faces] = [[], [], [], [], []] as number[][];
  const apart = (a: number, b: number) => [0, 1, 2].some((axis) => positions[a * 3 + axis] !== positions[b * 3 + axis]);
  let face = 0;
  for (const { columns, rows, at, whole } of patchesOf(shape, subdivisions)) {
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        const [x, y, z, nx, ny, nz, u = column / columns, v = row / rows] = at(column / columns, row / rows);
        positions.push(x, y, z);
        normals.push(nx, ny, nz);
        const corner = uvs.push(u, v) / 2 - 1;
        if (!row || !column) continue;
        const above = corner - columns - 1;
        // At a pole or a tip, half of the quad has no area.
        if (apart(above - 1, above)) indices.push(above - 1, corner - 1, above);
        if (apart(corner - 1, corner)) indices.push(above, corner - 1, corner);
        while (faces.length < indices.length / 3) faces.push(face);
        if (!whole) face++;
      }
    }
    if (whole) face++;
  }
  const floats = (numbers: number[], size: number) => ({ data: new Float32Array(numbers), size });
  return {
    mode: 'triangles',
    attributes: { position: floats(positions, 3), normal: floats(normals, 3), uv: floats(uvs, 2) },
    indices: indexList(indices.length, uvs.length / 2).map((_, corner) => indices[corner]),
    faces: new Uint32Array(faces),
    bounds: boundsOf(positions),
    faceted: shape === 'box' || shape === 'plane',
  };
}
