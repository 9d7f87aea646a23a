import { mat4, vec3 } from 'gl-matrix';
import type { Bounds } from './bounds.js';
import type { PickRay } from './camera.js';
import type { Vec3 } from './math.js';
import type { Mesh } from './mesh.js';

/** Meshes that together close a space. */
export interface Solid {
  meshes: Mesh[];
  /** Some of its triangles are wound against the rest, so only whether a ray crosses it an odd number of times tells. */
  miswound: boolean;
}

/** A solid of several parts is open while some are hidden or moved away. A wireframe has nothing to fill. */
export const isWhole = ({ meshes }: Solid): boolean =>
  meshes.every(
    ({ visible, wireframe, worldMatrix }) =>
      visible && wireframe !== 'only' && mat4.equals(worldMatrix, meshes[0].worldMatrix),
  );

/** A plane in the world, beyond which the meshes that name it are neither drawn nor picked. */
export class Cut {
  /** Of unit length, toward what is taken away. */
  readonly normal: Vec3 = [1, 0, 0];
  offset = 0;
  /** Counts up whenever the plane moves. */
  version = 0;
  /** What gets a cap. */
  solids: Solid[] = [];
  readonly #relative = new Float32Array(4);

  /** Above 0 where things are taken away. */
  distanceTo(point: Vec3): number {
    return vec3.dot(this.normal, point) - this.offset;
  }

  /** −1 if all of a box stays, 1 if all of it goes, and 0 if the plane passes through it. */
  sideOf({ min, max }: Bounds): number {
    let [least, most] = [-this.offset, -this.offset];
    for (let axis = 0; axis < 3; axis++) {
      const term = this.normal[axis];
      least += term * (term > 0 ? min : max)[axis];
      most += term * (term > 0 ? max : min)[axis];
    }
    return least > 0 ? 1 : most > 0 ? 0 : -1;
  }

  /** The plane's four terms, for positions that are measured from `origin`. */
  seenFrom(origin: Vec3): Float32Array {
    this.#relative.set(this.normal);
    this.#relative[3] = this.distanceTo(origin);
    return this.#relative;
  }

  /** Where a ray comes through the plane into what stays, if it does. */
  entryOf({ origin, direction, near, far }: PickRay): Vec3 | undefined {
    const descent = -vec3.dot(this.normal, direction);
    const along = this.distanceTo(origin) / descent;
    if (descent > 0 && along >= near && along <= far)
      return vec3.scaleAndAdd([0, 0, 0], origin, direction, along) as Vec3;
  }
}
