import { mat3, quat, vec3 } from 'gl-matrix';
import type { Frame } from '../../render/frame.js';
import type { Vec3 } from '../../scene/math.js';
import { Sky } from './sky.js';

/** The dome over a projected floor, in heights of the photograph's camera. It grows to keep a far eye inside. */
const DOME_RADIUS = 12;

/** A sky that can be turned, and whose photograph can be projected onto a floor. */
export class PlacedSky extends Sky {
  /** How far above the floor the photograph was taken. 0 leaves it infinitely far away. */
  ground = 0;
  /** The point of the floor under that camera. */
  foot: () => Vec3 = () => [0, 0, 0];

  /** Degrees about X, then Y, then Z. */
  turn([x, y, z]: number[]): void {
    mat3.fromQuat(this.axes, quat.fromEuler([0, 0, 0, 1], x, y, z, 'zyx'));
  }

  override collect(frame: Frame): void {
    const { uniforms, ground } = this;
    uniforms.groundEye = undefined;
    if (ground) {
      const eye = vec3.subtract([0, 0, 0], frame.camera.position, this.foot()) as Vec3;
      vec3.transformMat3(eye, vec3.scale(eye, eye, 1 / ground), mat3.transpose([], this.axes));
      eye[1]--;
      uniforms.groundEye = eye;
      uniforms.domeRadius = Math.max(DOME_RADIUS, 1.5 * vec3.length(eye));
    }
    super.collect(frame);
  }
}
