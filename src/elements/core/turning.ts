import { mat4, quat, vec3 } from 'gl-matrix';
import type { Camera } from '../../scene/camera.js';
import { identity, RADIANS_PER_DEGREE } from '../../scene/math.js';
import type { Node } from '../../scene/node.js';
import type { Clock } from '../view/clock.js';
import type { Stage } from '../view/stage.js';
import type { ValuesOf } from './attribute-types.js';
import { placeNode } from './child.js';
import type { SOLID_ATTRIBUTES } from './solid.js';
import type { Changed } from './tag.js';

/** A stage's service that ticks its tags that spin or can be dragged. */
export class Turnings {
  readonly all = new Set<Turning>();

  constructor(stage: Stage) {
    stage.tickers.add((clock) => {
      let moving = false;
      for (const turning of this.all) if (turning.tick(clock)) moving = true;
      return moving;
    });
  }
}

/** What `spin` and the visitor add to a tag's rotation. Setting the view's time forgets all but the spin since 0. */
export class Turning {
  /** Degrees, such that a spin that changes while the clock runs goes on from where it was. */
  readonly #phase = [0, 0, 0];
  readonly #angles = [0, 0, 0];
  readonly #dragged = [0, 0, 0, 1];
  #spin = [0, 0, 0];
  #epoch = -1;
  #posedAt?: number;

  constructor(
    readonly node: Node,
    readonly values: ValuesOf<typeof SOLID_ATTRIBUTES>,
  ) {}

  apply(changed: Changed, stage: Stage): void {
    const { clock } = stage;
    if (!changed('position', 'rotation', 'scale', 'hidden', 'spin', 'dragRotate')) return;
    if (changed('rotation')) quat.identity(this.#dragged);
    if (changed('spin')) {
      const { spin } = this.values;
      const running = clock.running && clock.time !== clock.setTo;
      if (!running || clock.epoch !== this.#epoch) this.#phase.fill(0);
      for (let axis = 0; running && axis < 3; axis++) this.#phase[axis] += (this.#spin[axis] - spin[axis]) * clock.time;
      if (clock.epoch !== this.#epoch) quat.identity(this.#dragged);
      this.#epoch = clock.epoch;
      this.#spin = spin;
    }
    this.#posedAt = undefined;
    stage.service(Turnings).all.add(this);
    this.node.moved();
  }

  leave(stage: Stage): void {
    stage.service(Turnings).all.delete(this);
  }

  /** Puts the node as the markup has it, until the next tick. */
  rest(): void {
    placeNode(this.node, this.values);
    this.#posedAt = undefined;
  }

  /** By degrees toward the picture's right and toward its bottom, as a hand on a ball would. */
  turn({ right, above }: Camera, rightward: number, downward: number): void {
    const axis = above.map((term, index) => term * rightward + right[index] * downward);
    const parent = this.node.parent?.worldMatrix ?? identity();
    const toParent = mat4.invert(identity(), parent) ?? identity();
    toParent[12] = toParent[13] = toParent[14] = 0;
    vec3.normalize(axis, vec3.transformMat4(axis, axis, toParent));
    // A mirror reverses the sense of a turn.
    const radians = Math.hypot(rightward, downward) * RADIANS_PER_DEGREE * Math.sign(mat4.determinant(parent));
    const dragged = this.#dragged;
    quat.normalize(dragged, quat.multiply(dragged, quat.setAxisAngle([0, 0, 0, 1], axis, radians), dragged));
    this.#posedAt = undefined;
    this.node.moved();
  }

  /** Gives whether it is seen to spin. */
  tick({ time, epoch }: Clock): boolean {
    const spin = this.#spin;
    const spinning = !!(spin[0] || spin[1] || spin[2]);
    if (epoch !== this.#epoch) {
      this.#epoch = epoch;
      this.#phase.fill(0);
      quat.identity(this.#dragged);
    } else if (this.#posedAt === time || (!spinning && this.#posedAt !== undefined)) return spinning && this.#shows;
    this.#posedAt = time;
    for (let axis = 0; axis < 3; axis++) {
      this.#angles[axis] = this.values.rotation[axis] + this.#phase[axis] + spin[axis] * time;
    }
    placeNode(this.node, this.values, this.#angles, this.#dragged);
    return spinning && this.#shows;
  }

  /** `Node.visible` is not yet up to date when tickers run. */
  get #shows(): boolean {
    let node: Node | undefined = this.node;
    while (node && !node.hidden) node = node.parent;
    return !node && !!this.node.world;
  }
}
