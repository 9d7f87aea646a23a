import { vec3 } from 'gl-matrix';
import type { Shooter } from '../../effects/camera/camera-image.js';
import { Frame } from '../../render/frame.js';
import { centerOf, isEmpty } from '../../scene/bounds.js';
import { Camera } from '../../scene/camera.js';
import { RADIANS_PER_DEGREE, type Vec3 } from '../../scene/math.js';
import type { Node } from '../../scene/node.js';
import { aimNode, isGiven } from '../core/aim.js';
import type { Tag } from '../core/tag.js';
import type { Stage } from '../view/stage.js';
import { fitPlanes } from '../view/viewpoint.js';
import type { CameraValues } from './attributes.js';

const USUAL_FIELD_OF_VIEW = 50;
const ORIGIN = [0, 0, 0];
/** Toward a camera that was given no place: a map's, and any other. */
const OVERHEAD = [0, 1, 0];
const THREE_QUARTERS = vec3.normalize([0, 0, 0], [1, 0.7, 1]);
/** Of the content's diagonal, the room left around it. */
const MARGIN = 0.02;

const corner: Vec3 = [0, 0, 0];
const isHud = (node?: Node) => (node?.owner as Element | undefined)?.localName === 'gl-hud';

/** Keeps a camera where a `<gl-camera>` says, and tells when its picture would change. */
export class Lens implements Shooter {
  readonly #tag: Tag & { values: CameraValues };
  readonly #stage: Stage;
  /** Whether it has no place of its own, nor a parent's, and so takes in the whole content. */
  #roams = false;
  #reach = 0;
  #version = 0;
  readonly #seen: unknown[] = [];

  constructor(tag: Tag & { values: CameraValues }, stage: Stage) {
    this.#tag = tag;
    this.#stage = stage;
  }

  get inHud(): boolean {
    for (let node = this.#tag.node.parent; node; node = node.parent) if (isHud(node)) return true;
    return false;
  }

  apply(): void {
    const { node, values } = this.#tag;
    const { position, target, rotation } = values;
    // The HUD's own node has no place: it is what holds the HUD that may carry a camera.
    const holder = isHud(node.parent) ? node.parent!.parent : node.parent;
    this.#roams = holder === this.#stage.host.node && !isGiven(position);
    const from = isGiven(position) ? position : ORIGIN;
    const to = isGiven(target) ? target : rotation.some(Boolean) ? from : ORIGIN;
    this.#reach = aimNode(node, values, from, to, values.up);
  }

  createFrame(): Frame {
    const { world, look, frame } = this.#stage;
    return Object.assign(new Frame(world, new Camera(), look), { outer: frame });
  }

  /** Moving the view's own camera does not count, unless the studio light goes round with it. */
  get version(): number {
    const { world, look, frame } = this.#stage;
    this.#note(0, world.version);
    this.#note(1, frame.time);
    this.#note(2, look.exposure);
    this.#note(3, look.toneMapping);
    this.#note(4, look.environment);
    this.#note(5, look.environmentIntensity);
    for (let term = 0; term < 9; term++) this.#note(6 + term, look.environmentAxes[term]);
    return this.#version;
  }

  #note(index: number, value: unknown): void {
    if (this.#seen[index] !== value) this.#version++;
    this.#seen[index] = value;
  }

  prepare(frame: Frame, aspect: number): void {
    const { camera, world } = frame;
    const { bounds } = world;
    const { values, node } = this.#tag;
    frame.time = this.#stage.frame.time;
    camera.aspect = aspect;
    camera.orthographic = values.projection === 'orthographic';
    camera.fieldOfView = Number(values.fieldOfView) || USUAL_FIELD_OF_VIEW;
    if (this.#roams) this.#takeInContent(frame);
    else {
      for (let axis = 0; axis < 3; axis++) {
        camera.position[axis] = node.worldMatrix[12 + axis];
        camera.target[axis] = camera.position[axis] - node.worldMatrix[8 + axis] * (this.#reach || 1);
        camera.up[axis] = node.worldMatrix[4 + axis];
      }
      camera.aim();
    }
    const content = isEmpty(bounds) ? 1 : 2 * this.#farthestAcross(frame, 0);
    camera.orthoHeight = Number(values.orthoHeight) || content || 1;
    fitPlanes(camera, world, values);
  }

  #takeInContent(frame: Frame): void {
    const { camera } = frame;
    const { bounds } = frame.world;
    const { target, up } = this.#tag.values;
    vec3.copy(camera.target, isGiven(target) ? target : isEmpty(bounds) ? ORIGIN : centerOf(bounds));
    vec3.add(camera.position, camera.target, this.inHud ? OVERHEAD : THREE_QUARTERS);
    vec3.copy(camera.up, up);
    camera.aim();
    if (isEmpty(bounds)) return;
    const slope = Math.tan((camera.fieldOfView * RADIANS_PER_DEGREE) / 2);
    vec3.scaleAndAdd(camera.position, camera.target, camera.back, this.#farthestAcross(frame, slope) / slope);
  }

  /** Half the height, at the target, of a picture that holds the content and widens by `slope` with depth. */
  #farthestAcross({ camera, world: { bounds } }: Frame, slope: number): number {
    let farthest = 0;
    for (let index = 0; index < 8; index++) {
      for (let axis = 0; axis < 3; axis++) {
        corner[axis] = (index & (1 << axis) ? bounds.max : bounds.min)[axis] - camera.target[axis];
      }
      const wide = Math.abs(vec3.dot(corner, camera.right)) / camera.aspect;
      const high = Math.abs(vec3.dot(corner, camera.above));
      farthest = Math.max(farthest, Math.max(wide, high) + slope * vec3.dot(corner, camera.back));
    }
    return farthest + MARGIN * vec3.distance(bounds.min, bounds.max);
  }
}
