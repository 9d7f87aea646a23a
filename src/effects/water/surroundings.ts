// What only water that shares its world with other things needs, and so downloads.
import { mat4, vec3, vec4 } from 'gl-matrix';
import type { Uniforms } from '../../gl/draw.js';
import { targetFor, type TargetKind } from '../../gl/target.js';
import { copiesGlsl, copyColor, copyDepth } from '../../render/copies.js';
import { Frame } from '../../render/frame.js';
import { Camera } from '../../scene/camera.js';
import { identity, type Matrix } from '../../scene/math.js';
import chunk from './surroundings.glsl';

export const glsl = copiesGlsl + chunk;

export function copyScene(frame: Frame): void {
  copyColor(frame);
  copyDepth(frame);
}

/** Waves break a reflection up, so it needs no more of the picture's resolution than this. */
const MIRROR_SCALE = 0.5;

const normal = [0, 0, 0];
const plane = [0, 0, 0, 0];
const corner = [0, 0, 0, 0];
const inverse = identity();

/** The world as seen from under a plane of water. */
export class Mirror {
  readonly frame: Frame;
  readonly #kind: TargetKind = { color: 'float', depth: 'buffer' };

  constructor(outer: Frame) {
    this.frame = new Frame(outer.world, new Camera(), outer.look);
    this.frame.linear = true;
  }

  /** `placement` is the water's world matrix. */
  draw(outer: Frame, placement: Matrix, uniforms: Uniforms): void {
    const { camera } = this.frame;
    const { position, target, up, orthographic, fieldOfView, orthoHeight, aspect, near, far } = outer.camera;
    vec3.normalize(normal, vec3.set(normal, placement[4], placement[5], placement[6]));
    const level = normal[0] * placement[12] + normal[1] * placement[13] + normal[2] * placement[14];
    vec3.scaleAndAdd(camera.position, position, normal, 2 * (level - vec3.dot(normal, position)));
    vec3.scaleAndAdd(camera.target, target, normal, 2 * (level - vec3.dot(normal, target)));
    vec3.scaleAndAdd(camera.up, up, normal, -2 * vec3.dot(normal, up));
    Object.assign(camera, { orthographic, fieldOfView, orthoHeight, aspect, near, far });
    camera.update();

    // The near plane is laid on the water, which cuts off what is under it (Lengyel, 2005).
    const { projection } = camera;
    vec3.transformMat4(plane, normal, camera.view);
    plane[3] = Math.min(vec3.dot(normal, camera.position) - level, -near / 100);
    vec4.set(corner, Math.sign(plane[0]), Math.sign(plane[1]), 1, 1);
    vec4.transformMat4(corner, corner, mat4.invert(inverse, projection)!);
    const scale = 2 / Math.abs(vec4.dot(plane, corner));
    for (let column = 0; column < 4; column++) {
      projection[column * 4 + 2] = plane[column] * scale - projection[column * 4 + 3];
    }
    mat4.multiply(camera.viewProjection, projection, camera.view);

    const [width, height] = [Math.ceil(outer.width * MIRROR_SCALE), Math.ceil(outer.height * MIRROR_SCALE)];
    const picture = targetFor(outer.gpu, this.#kind).resize(width, height);
    this.frame.renderFor(outer, picture);
    uniforms.mirror = picture.color;
    const toMirror = (uniforms.toMirror ??= identity()) as Matrix;
    mat4.translate(toMirror, camera.viewProjection, vec3.subtract(normal, position, camera.position));
  }
}
