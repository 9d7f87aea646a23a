import { mat4, vec3 } from 'gl-matrix';
import { isEmpty, type Bounds } from './bounds.js';
import { identity, RADIANS_PER_DEGREE, type Vec3 } from './math.js';

export interface PickRay {
  origin: Vec3;
  /** Of unit length. */
  direction: Vec3;
  /** Only hits between these distances count. */
  near: number;
  far: number;
  /** At distance `d`, a CSS pixel is `pixelSize + pixelGrowth · d` metres wide. */
  pixelSize: number;
  pixelGrowth: number;
}

/** With a 24-bit depth buffer, a nearer near plane than this fraction of the far one makes far surfaces fight. */
const LEAST_NEAR_TO_FAR = 1e-4;

/**
 * Set the fields, then call `update`. The matrices leave the camera's position out: whoever draws subtracts it from
 * world positions in doubles, so shaders work in world axes around the eye and float32 stays precise anywhere.
 */
export class Camera {
  readonly position: Vec3 = [0, 0, 1];
  readonly target: Vec3 = [0, 0, 0];
  readonly up: Vec3 = [0, 1, 0];
  orthographic = false;
  /** Vertical, in degrees. */
  fieldOfView = 30;
  orthoHeight = 1;
  aspect = 1;
  near = 0.1;
  far = 1000;

  /** The camera's axes in the world. It looks down `−back`. */
  readonly right: Vec3 = [1, 0, 0];
  readonly above: Vec3 = [0, 1, 0];
  readonly back: Vec3 = [0, 0, 1];
  readonly view = identity();
  readonly projection = identity();
  readonly viewProjection = identity();

  /** Works out the axes alone, which `fitDepth` needs. */
  aim(): void {
    const { right, above, back } = this;
    vec3.subtract(back, this.position, this.target);
    if (!vec3.length(back)) back[2] = 1;
    vec3.normalize(back, back);
    vec3.cross(right, this.up, back);
    // Looking straight along `up`, any heading will do.
    if (vec3.length(right) < 1e-9) vec3.cross(right, Math.abs(back[2]) < 0.9 ? [0, 0, -back[1] || 1] : [0, 1, 0], back);
    vec3.normalize(right, right);
    vec3.cross(above, back, right);
  }

  /** Puts the near and far planes close around `bounds`. */
  fitDepth(bounds: Bounds): void {
    const nearest = this.depthOf(bounds, -1);
    const farthest = this.depthOf(bounds, 1);
    const seen = !isEmpty(bounds) && farthest > 0;
    const margin = 0.01 * (vec3.distance(bounds.min, bounds.max) + farthest);
    this.far = seen ? farthest + margin : 1000;
    this.near = Math.max(seen ? nearest - margin : 0, this.orthographic ? 0 : this.far * LEAST_NEAR_TO_FAR);
  }

  /** Opens the depth range from close by to the horizon. */
  reachHorizon(): void {
    const distance = vec3.distance(this.position, this.target);
    this.near = this.orthographic ? 0 : Math.min(this.near, 0.05 + distance / 100);
    this.far = Math.max(this.far, this.orthographic ? distance + 100 * this.orthoHeight : 2e4 + distance * 4e3);
  }

  update(): void {
    this.aim();
    const { view, projection, aspect, near, far } = this;
    for (let axis = 0; axis < 3; axis++) {
      view[axis * 4] = this.right[axis];
      view[axis * 4 + 1] = this.above[axis];
      view[axis * 4 + 2] = this.back[axis];
    }
    const top = this.orthoHeight / 2;
    if (this.orthographic) mat4.ortho(projection, -top * aspect, top * aspect, -top, top, near, far);
    else mat4.perspective(projection, this.fieldOfView * RADIANS_PER_DEGREE, aspect, near, far);
    mat4.multiply(this.viewProjection, projection, view);
  }

  /** Metres seen from top to bottom, at a depth in front of the camera. */
  heightAt(depth: number): number {
    return this.orthographic ? this.orthoHeight : 2 * depth * Math.tan((this.fieldOfView * RADIANS_PER_DEGREE) / 2);
  }

  /** A world point's place in the picture: each term runs from −1 to 1 where it can be seen. */
  project(point: Vec3): Vec3 {
    const place = vec3.subtract([0, 0, 0], point, this.position) as Vec3;
    return vec3.transformMat4(place, place, this.viewProjection) as Vec3;
  }

  /** The ray through a point of the picture, from −1 to 1 with +y up. `pixels` is the picture's height. */
  ray(x: number, y: number, pixels: number): PickRay {
    const height = this.heightAt(1);
    const across = this.right.map((right, axis) => ((right * x * this.aspect + this.above[axis] * y) * height) / 2);
    const origin = [...this.position] as Vec3;
    const direction = vec3.negate([0, 0, 0], this.back) as Vec3;
    const shifted = this.orthographic ? origin : direction;
    vec3.add(shifted, shifted, across);
    const slant = vec3.length(direction);
    return {
      origin,
      direction: vec3.normalize(direction, direction) as Vec3,
      near: this.near * slant,
      far: this.far * slant,
      pixelSize: this.orthographic ? height / pixels : 0,
      pixelGrowth: this.orthographic ? 0 : height / pixels,
    };
  }

  /** Whether any of `bounds` may be in the picture (planes after Gribb and Hartmann, 2001). */
  sees({ min, max }: Bounds): boolean {
    const { viewProjection: matrix, position } = this;
    for (let plane = 0; plane < 6; plane++) {
      const row = plane >> 1;
      const sign = plane & 1 ? -1 : 1;
      let distance = matrix[15] + sign * matrix[12 + row];
      for (let axis = 0; axis < 3; axis++) {
        const normal = matrix[axis * 4 + 3] + sign * matrix[axis * 4 + row];
        distance += normal * ((normal > 0 ? max[axis] : min[axis]) - position[axis]);
      }
      if (distance < 0) return false;
    }
    return true;
  }

  /** How far in front of the camera the middle of `bounds` is, or with `end` its nearest (−1) or farthest (1) corner. */
  depthOf({ min, max }: Bounds, end = 0): number {
    let depth = 0;
    for (let axis = 0; axis < 3; axis++) {
      depth += (this.position[axis] - (min[axis] + max[axis]) / 2) * this.back[axis];
      depth += (end * Math.abs((max[axis] - min[axis]) * this.back[axis])) / 2;
    }
    return depth;
  }
}
