import type { Bounds } from '../scene/bounds.js';
import { clamp, type Vec3 } from '../scene/math.js';

export interface Terrain {
  /** Nine coordinates for each triangle that may be in the box. Nothing while that is not known yet. */
  trianglesNear(box: Bounds): number[] | undefined;
  /** The height at which a fall ends when there is nothing to land on. */
  readonly lowest: number;
}

// As shares of the eye's height, so that a mouse and a giant walk alike.
const RADIUS = 1 / 6;
const TALLEST_STEP = 1 / 4;
const HEAD = 1.05;
const GRAVITY = 9.81 / 1.8;
/** The eye follows a step up or down in about this time. */
const STEP_SECONDS = 0.06;
/** Where the ground is felt for, in radii. Several places, so that a gap between planks is no hole. */
const FOOTHOLDS = [
  [0, 0],
  [0.4, 0],
  [-0.4, 0],
  [0, 0.4],
  [0, -0.4],
];

/** An upright cylinder that falls, climbs steps and slides along walls. */
export class Walker {
  /** How far the eye has yet to rise to be at its height over the feet. */
  #stoop = 0;
  #fallSpeed = 0;
  readonly #terrain: Terrain;

  constructor(terrain: Terrain) {
    this.#terrain = terrain;
  }

  /**
   * Moves `eye` by as much of `dx` and `dz` as the terrain allows, and lets it fall for `seconds`.
   * Gives whether it has yet to come to rest. It stays put while the terrain is not known.
   */
  move(eye: Vec3, height: number, dx: number, dz: number, seconds: number): boolean {
    const radius = height * RADIUS;
    const rise = height * TALLEST_STEP;
    const feet: Vec3 = [eye[0], eye[1] + this.#stoop - height, eye[2]];
    const speed = this.#fallSpeed + GRAVITY * height * seconds;
    const drop = ((this.#fallSpeed + speed) / 2) * seconds;
    // Short strides, so that no frame is slow enough to carry it through a wall.
    const strides = Math.ceil(Math.hypot(dx, dz) / (radius / 2)) || 1;
    let climbed = 0;
    let falling = this.#fallSpeed > 0;
    for (let stride = 0; stride < strides; stride++) {
      const [x, y, z] = [feet[0] + dx / strides, feet[1], feet[2] + dz / strides];
      const reach = falling ? drop / strides : Math.max(rise, drop / strides);
      const triangles = this.#terrain.trianglesNear({
        min: [x - 2 * radius, y - reach, z - 2 * radius],
        max: [x + 2 * radius, y + height * HEAD, z + 2 * radius],
      });
      if (!triangles) {
        if (stride) break;
        return false;
      }
      feet[0] = x;
      feet[2] = z;
      // Twice, since in a corner one wall pushes it into the other.
      for (let pass = 0; pass < 2; pass++) pushOut(feet, triangles, radius, y + rise, y + height * HEAD);
      const grounds = FOOTHOLDS.map(([across, along]) =>
        groundAt(triangles, feet[0] + across * radius, feet[2] + along * radius, y + rise),
      );
      const ground = Math.max(...grounds, Math.min(this.#terrain.lowest, y + rise));
      const stands = ground >= y - reach;
      if (stands && !falling && drop < Infinity) climbed += ground - y;
      feet[1] = stands ? ground : y - drop / strides;
      falling = !stands;
    }
    this.#fallSpeed = falling ? Math.max(speed, 1e-6) : 0;
    this.#stoop = (this.#stoop + climbed) * Math.exp(-seconds / STEP_SECONDS);
    if (Math.abs(this.#stoop) < height * 1e-3) this.#stoop = 0;
    eye.splice(0, 3, feet[0], feet[1] + height - this.#stoop, feet[2]);
    return falling || this.#stoop !== 0;
  }
}

/** The highest surface at a point that is no higher than `limit`. */
function groundAt(t: number[], x: number, z: number, limit: number): number {
  let ground = -Infinity;
  for (let i = 0; i < t.length; i += 9) {
    const [ax, az, bx, bz, cx, cz] = [t[i] - x, t[i + 2] - z, t[i + 3] - x, t[i + 5] - z, t[i + 6] - x, t[i + 8] - z];
    const [a, b, c] = [bx * cz - bz * cx, cx * az - cz * ax, ax * bz - az * bx];
    const area = a + b + c;
    const y = (a * t[i + 1] + b * t[i + 4] + c * t[i + 7]) / area;
    if (Math.min(a * area, b * area, c * area) >= 0 && y <= limit && y > ground) ground = y;
  }
  return ground;
}

/** Moves `feet` level, until whatever lies between two heights is a radius away. The nearest goes first. */
function pushOut(feet: Vec3, triangles: number[], radius: number, low: number, high: number): void {
  let [nearest, awayX, awayZ] = [radius, 0, 0];
  for (let i = 0; i < triangles.length; i += 9) {
    const corners = [0, 3, 6].map((at) => triangles.slice(i + at, i + at + 3));
    const outline = clip(clip(corners, low, 1), high, -1);
    outline.forEach((from, index) => {
      const to = outline[(index + 1) % outline.length];
      const [edgeX, edgeZ, x, z] = [to[0] - from[0], to[2] - from[2], feet[0] - from[0], feet[2] - from[2]];
      const along = clamp((x * edgeX + z * edgeZ) / (edgeX * edgeX + edgeZ * edgeZ) || 0, 0, 1);
      const distance = Math.hypot(x - edgeX * along, z - edgeZ * along);
      if (distance > 0 && distance < nearest)
        [nearest, awayX, awayZ] = [distance, x - edgeX * along, z - edgeZ * along];
    });
  }
  feet[0] += (awayX * (radius - nearest)) / nearest;
  feet[2] += (awayZ * (radius - nearest)) / nearest;
}

/** The part of a polygon that is above a height, or below it for a `side` of −1 (Sutherland and Hodgman, 1974). */
function clip(polygon: number[][], level: number, side: number): number[][] {
  return polygon.flatMap((from, index) => {
    const to = polygon[(index + 1) % polygon.length];
    const [fromKept, toKept] = [(from[1] - level) * side >= 0, (to[1] - level) * side >= 0];
    const share = (level - from[1]) / (to[1] - from[1]);
    const crossing = fromKept === toKept ? [] : [from.map((term, axis) => term + (to[axis] - term) * share)];
    return fromKept ? [from, ...crossing] : crossing;
  });
}
