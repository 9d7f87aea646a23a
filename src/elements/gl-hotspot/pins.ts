import { vec3 } from 'gl-matrix';
import { breathe } from '../../assets/breathe.js';
import type { Wait } from '../../assets/pick-trees.js';
import type { PickRay } from '../../scene/camera.js';
import type { Stage } from '../view/stage.js';
import type { Pin } from './pin.js';

/** While things move, hotspots take turns at being tested, for about this long in each frame. */
const MOVING_BUDGET_MS = 0.1;
/** A point on a surface is often written a little inside it. Of the content's radius, and of the way to the point. */
const SLACK_OF_CONTENT = 0.015;
const SLACK_OF_DISTANCE = 0.02;

let sight: typeof import('../../assets/sight.js') | undefined;

/** A stage's service that places its hotspots with each picture, and finds out which of them are hidden. */
export class Pins {
  readonly #pins = new Set<Pin>();
  /** Those that have not been tested since the picture last changed, the longest untested first. */
  readonly #untested = new Set<Pin>();
  /** Milliseconds of testing that frames have allowed and tests have not used. */
  #credit = 0;
  /** Code and trees that a test found missing. */
  readonly #waits: Promise<unknown>[] = [];
  #finishing?: Promise<void>;
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.afterDraw.add(() => this.#follow());
    stage.insets.add(async () => this.#finishing);
  }

  add(pin: Pin): void {
    this.#pins.add(pin);
  }

  delete(pin: Pin): void {
    this.#pins.delete(pin);
    this.#untested.delete(pin);
  }

  #follow(): void {
    for (const pin of this.#pins) {
      pin.place();
      if (pin.inSight) this.#untested.add(pin);
      else {
        this.#untested.delete(pin);
        pin.occluded = false;
      }
    }
    this.#credit = Math.min(this.#credit, 0) + MOVING_BUDGET_MS;
    if (this.#stage.screen.inMotion) this.#test(this.#credit);
    if (this.#untested.size && (this.#waits.length || !this.#stage.screen.inMotion)) {
      this.#finishing ??= this.#finish().finally(() => (this.#finishing = undefined));
    }
  }

  /** At rest all are tested, and within this frame unless that would take long. */
  async #finish(): Promise<void> {
    do {
      if (this.#waits.length) {
        // A tree that cannot be built leaves its hotspots in view.
        await Promise.all(this.#waits).catch(() => this.#untested.clear());
        this.#waits.length = 0;
      }
      if (this.#stage.screen.inMotion) return;
      this.#test(8);
      this.#credit = 0;
      if (this.#untested.size) await breathe();
    } while (this.#untested.size);
  }

  readonly #wait: Wait = (work) => this.#waits.push(work);

  #test(budgetMs: number): void {
    const { meshes } = this.#stage.world;
    if (budgetMs <= 0 || this.#waits.length) return;
    if (meshes.size && !sight) return this.#wait(import('../../assets/sight.js').then((module) => (sight = module)));
    const start = performance.now();
    let spent = 0;
    for (const pin of this.#untested) {
      const blocked = meshes.size > 0 && sight!.isBlocked(meshes, this.#rayTo(pin), this.#wait);
      if (this.#waits.length) break;
      this.#untested.delete(pin);
      pin.occluded = blocked;
      if ((spent = performance.now() - start) >= budgetMs) break;
    }
    this.#credit -= spent;
  }

  #rayTo({ point }: Pin): PickRay {
    const { camera, rig } = this.#stage.viewpoint;
    const [x, y] = camera.project(point);
    const ray = camera.ray(x, y, 1);
    const distance = vec3.distance(point, ray.origin);
    ray.far = distance - Math.min(SLACK_OF_CONTENT * rig.radius, SLACK_OF_DISTANCE * distance);
    return ray;
  }
}
