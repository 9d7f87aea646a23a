import type { Vec3 } from './math.js';

export interface Bounds {
  min: Vec3;
  max: Vec3;
}

export const emptyBounds = (): Bounds => ({
  min: [Infinity, Infinity, Infinity],
  max: [-Infinity, -Infinity, -Infinity],
});

export function clearBounds(bounds: Bounds): Bounds {
  bounds.min.fill(Infinity);
  bounds.max.fill(-Infinity);
  return bounds;
}

export const isEmpty = ({ min, max }: Bounds): boolean => !(min[0] <= max[0]);

export const centerOf = ({ min, max }: Bounds): Vec3 => min.map((low, axis) => (low + max[axis]) / 2) as Vec3;

export const sizeOf = ({ min, max }: Bounds): Vec3 => min.map((low, axis) => max[axis] - low) as Vec3;

export function addPoint({ min, max }: Bounds, x: number, y: number, z: number): void {
  if (x < min[0]) min[0] = x;
  if (y < min[1]) min[1] = y;
  if (z < min[2]) min[2] = z;
  if (x > max[0]) max[0] = x;
  if (y > max[1]) max[1] = y;
  if (z > max[2]) max[2] = z;
}

/** The bounds of packed `x y z` positions. */
export function boundsOf(positions: ArrayLike<number>): Bounds {
  const bounds = emptyBounds();
  for (let i = 0; i < positions.length; i += 3) addPoint(bounds, positions[i], positions[i + 1], positions[i + 2]);
  return bounds;
}

/** Grows `out` to hold `box`, moved by `matrix` if one is given (Arvo, Graphics Gems, 1990). */
export function addBounds(out: Bounds, box: Bounds, matrix?: ArrayLike<number>): Bounds {
  if (isEmpty(box)) return out;
  for (let axis = 0; axis < 3; axis++) {
    let low = matrix ? matrix[12 + axis] : box.min[axis];
    let high = matrix ? low : box.max[axis];
    for (let column = 0; matrix && column < 3; column++) {
      const a = matrix[column * 4 + axis] * box.min[column];
      const b = matrix[column * 4 + axis] * box.max[column];
      low += Math.min(a, b);
      high += Math.max(a, b);
    }
    out.min[axis] = Math.min(out.min[axis], low);
    out.max[axis] = Math.max(out.max[axis], high);
  }
  return out;
}
