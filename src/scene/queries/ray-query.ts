import { mat4, vec3 } from 'gl-matrix';
import type { Bounds } from '../bounds.js';
import type { PickRay } from '../camera.js';
import { isMirror, clamp, identity, type Matrix, type Vec3 } from '../math.js';
import type { TreeQuery } from './bvh.js';
import { vertexAt, type Shape } from './shape.js';

/** Where a ray meets a triangle, or passes a line or a point. */
export interface Contact {
  primitive: number;
  /** Each corner's share of the place. */
  weights: number[];
  back: boolean;
  /** The ray's point at that depth, in the world. */
  place: Vec3;
}

/**
 * Metres nearer that a line or a point ranks for each metre that the ray passes inside its reach. So the one under the
 * pointer beats its neighbours, and a line beats the surface that it lies on.
 */
const AIM_BONUS = 2;
/** Boxes grow by this share of their distance, so that rounding loses nothing on their very edge. */
const SLACK = 1e-9;

/**
 * Finds the nearest contact with any number of shapes. It works in the ray's own space, where the ray is the +Z axis:
 * no matrix is inverted, so flattened meshes work, and no ray slips between triangles (Woop, Benthin and Wald, 2013).
 */
export class RayQuery implements TreeQuery {
  limit: number;
  /** How many pixels from the ray things count. 0 for triangles. */
  reach = 0;
  shape!: Shape;
  doubleSided = true;
  /** Is offered each contact that is the nearest so far, and may refuse it. */
  accept!: (contact: Contact) => boolean;

  readonly #ray: PickRay;
  readonly #fromWorld = identity();
  readonly #matrix = identity();
  readonly #corners = new Float64Array(9);
  #mirrored = false;

  constructor(ray: PickRay) {
    const { origin, direction } = (this.#ray = ray);
    this.limit = ray.far;
    const across = vec3.cross([0, 0, 0], direction, Math.abs(direction[0]) < 0.5 ? [1, 0, 0] : [0, 1, 0]) as Vec3;
    vec3.normalize(across, across);
    [across, vec3.cross([0, 0, 0], direction, across), direction].forEach((axis, row) => {
      for (let column = 0; column < 3; column++) this.#fromWorld[column * 4 + row] = axis[column];
      this.#fromWorld[12 + row] = -vec3.dot(axis, origin);
    });
    this.enter(identity());
  }

  /** From now on, boxes and shapes are in the space that `toWorld` takes to the world. */
  enter(toWorld: Matrix): void {
    mat4.multiply(this.#matrix, this.#fromWorld, toWorld);
    this.#mirrored = isMirror(toWorld);
  }

  rank(boxes: ArrayLike<number>, at: number): number {
    return this.#rankBox(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3], boxes[at + 4], boxes[at + 5]);
  }

  rankBounds({ min, max }: Bounds): number {
    return this.#rankBox(min[0], min[1], min[2], max[0], max[1], max[2]);
  }

  /** The instances, given as 4×4 matrices, whose copy of the box at the start of `boxes` the ray reaches. */
  reachedInstances(instances: Float32Array, boxes: Float32Array): number[] {
    const reached = [];
    const box = new Float64Array(6);
    for (let at = 0; at < instances.length; at += 16) {
      for (let axis = 0; axis < 3; axis++) {
        let center = instances[at + 12 + axis];
        let half = 0;
        for (let column = 0; column < 3; column++) {
          const term = instances[at + column * 4 + axis] / 2;
          center += term * (boxes[column + 3] + boxes[column]);
          half += Math.abs(term) * (boxes[column + 3] - boxes[column]);
        }
        box[axis] = center - half;
        box[axis + 3] = center + half;
      }
      if (this.#rankBox(box[0], box[1], box[2], box[3], box[4], box[5]) < this.limit) reached.push(at / 16);
    }
    return reached;
  }

  visit(primitive: number): void {
    const { positions, corners } = this.shape;
    const matrix = this.#matrix;
    for (let corner = 0; corner < corners; corner++) {
      const at = vertexAt(this.shape, primitive * corners + corner) * 3;
      for (let axis = 0; axis < 3; axis++) {
        this.#corners[corner * 3 + axis] =
          matrix[axis] * positions[at] +
          matrix[4 + axis] * positions[at + 1] +
          matrix[8 + axis] * positions[at + 2] +
          matrix[12 + axis];
      }
    }
    if (corners === 3) this.#meetTriangle(primitive);
    else this.#passLine(primitive, (corners - 1) * 3);
  }

  /** Visits a run of primitives. Most triangles lie wholly to one side of the ray, which is quick to tell. */
  scan(from: number, to: number): void {
    const { positions, indices, corners } = this.shape;
    const { 0: x, 4: y, 8: z, 12: offset } = this.#matrix;
    for (let primitive = from; primitive < to; primitive++) {
      let sides = 0;
      for (let corner = primitive * corners, end = corner + corners; corner < end; corner++) {
        const at = (indices ? indices[corner] : corner) * 3;
        const across = x * positions[at] + y * positions[at + 1] + z * positions[at + 2] + offset;
        sides |= across > 0 ? 1 : across < 0 ? 2 : 3;
      }
      if (sides === 3 || this.reach) this.visit(primitive);
    }
  }

  #placeAt(depth: number): Vec3 {
    return vec3.scaleAndAdd([0, 0, 0], this.#ray.origin, this.#ray.direction, depth) as Vec3;
  }

  #pixelAt(depth: number): number {
    return Math.max(this.#ray.pixelSize + this.#ray.pixelGrowth * depth, 1e-30);
  }

  /** Seen along the ray a box is a hexagon, and the normals of its sides are the only axes that can separate the two. */
  #rankBox(minX: number, minY: number, minZ: number, maxX: number, maxY: number, maxZ: number): number {
    const m = this.#matrix;
    const halfX = (maxX - minX) / 2;
    const halfY = (maxY - minY) / 2;
    const halfZ = (maxZ - minZ) / 2;
    const x = m[0] * (minX + halfX) + m[4] * (minY + halfY) + m[8] * (minZ + halfZ) + m[12];
    const y = m[1] * (minX + halfX) + m[5] * (minY + halfY) + m[9] * (minZ + halfZ) + m[13];
    const z = m[2] * (minX + halfX) + m[6] * (minY + halfY) + m[10] * (minZ + halfZ) + m[14];
    const halfDepth = Math.abs(m[2]) * halfX + Math.abs(m[6]) * halfY + Math.abs(m[10]) * halfZ;
    const farthest = z + halfDepth;
    if (!(farthest >= this.#ray.near)) return Infinity;
    const margin = this.reach * this.#pixelAt(farthest) + SLACK * Math.abs(farthest);
    for (let column = 0; column < 12; column += 4) {
      const sideX = m[column];
      const sideY = m[column + 1];
      const width =
        Math.abs(m[0] * sideY - m[1] * sideX) * halfX +
        Math.abs(m[4] * sideY - m[5] * sideX) * halfY +
        Math.abs(m[8] * sideY - m[9] * sideX) * halfZ +
        (Math.abs(sideX) + Math.abs(sideY)) * margin;
      if (Math.abs(x * sideY - y * sideX) > width) return Infinity;
    }
    return z - halfDepth - AIM_BONUS * margin;
  }

  #meetTriangle(primitive: number): void {
    const p = this.#corners;
    const u = p[3] * p[7] - p[4] * p[6];
    const v = p[6] * p[1] - p[7] * p[0];
    const w = p[0] * p[4] - p[1] * p[3];
    if ((u < 0 || v < 0 || w < 0) && (u > 0 || v > 0 || w > 0)) return;
    const sum = u + v + w;
    const back = sum > 0 !== this.#mirrored;
    const depth = (u * p[2] + v * p[5] + w * p[8]) / sum;
    // A triangle that is seen edge on, or is only a line, has an area of nothing but rounding.
    const seen = Math.abs(sum) > 1e-12 * (p[0] * p[0] + p[1] * p[1] + p[3] * p[3] + p[4] * p[4]);
    if (!seen || (back && !this.doubleSided) || !(depth >= this.#ray.near && depth < this.limit)) return;
    if (this.accept({ primitive, weights: [u / sum, v / sum, w / sum], back, place: this.#placeAt(depth) }))
      this.limit = depth;
  }

  /** `end` is where the second corner is held. A point is a line that ends where it starts. */
  #passLine(primitive: number, end: number): void {
    const p = this.#corners;
    const { near, far } = this.#ray;
    if (Math.max(p[2], p[end + 2]) < near || Math.min(p[2], p[end + 2]) > far) return;
    const along = (axis: number, t: number) => p[axis] + t * (p[end + axis] - p[axis]);
    const rise = p[end + 2] - p[2];
    const from = rise ? (clamp(p[2], near, far) - p[2]) / rise : 0;
    const to = rise ? (clamp(p[end + 2], near, far) - p[2]) / rise : 1;

    // The nearest place is found in pixels, on the part between the near and far planes.
    const fromPixel = this.#pixelAt(along(2, from));
    const toPixel = this.#pixelAt(along(2, to));
    const x = along(0, from) / fromPixel;
    const y = along(1, from) / fromPixel;
    const runX = along(0, to) / toPixel - x;
    const runY = along(1, to) / toPixel - y;
    const share = clamp(-(x * runX + y * runY) / (runX * runX + runY * runY) || 0, 0, 1);
    const spare = this.reach - Math.hypot(x + share * runX, y + share * runY);
    const t = from + ((to - from) * share * fromPixel) / (share * fromPixel + (1 - share) * toPixel);
    const depth = along(2, t);
    const rank = depth - AIM_BONUS * spare * this.#pixelAt(depth);
    if (!(spare >= 0 && rank < this.limit)) return;
    if (this.accept({ primitive, weights: end ? [1 - t, t] : [1], back: false, place: this.#placeAt(depth) }))
      this.limit = rank;
  }
}
