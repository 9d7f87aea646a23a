import { extentOf } from '../../effects/particles/extent.js';
import type { Settings } from '../../effects/particles/settings.js';
import { centerOf, sizeOf } from '../../scene/bounds.js';
import type { Vec3 } from '../../scene/math.js';
import type { Stage } from '../view/stage.js';

/** A `view` emitter's picture shows this area, whatever its shape, so a banner and a column are equally full. */
const VIEW_SQUARE_METRES = 20;
/** A new framing covers all but 1/e of the way in this time. */
const EASE_SECONDS = 0.3;

/** Points the camera of a tag that stands alone at its particles. It does not follow `position`, or trails would stand still. */
export class Framing {
  #settings?: Settings;
  /** The middle, the width, the height and the area of what must be seen. */
  #goal: number[] = [];
  #box: number[] = [];

  /** With endless `seconds` it jumps. */
  advance(stage: Stage, settings: Settings, aspect: number, seconds: number): void {
    if (settings !== this.#settings) {
      const extent = extentOf(settings);
      const [width, height, depth] = sizeOf(extent);
      // The near side looks larger.
      const sides = [width + depth / 20, height + depth / 20];
      this.#goal =
        settings.emitter === 'view' ? [0, 0, 0, 0, 0, VIEW_SQUARE_METRES] : [...centerOf(extent), ...sides, 0];
    }
    this.#settings = settings;
    const kept = Math.exp(-seconds / EASE_SECONDS);
    const box = (this.#box = this.#goal.map((goal, term) => goal + (kept && (this.#box[term] - goal) * kept)));
    const { rig } = stage.viewpoint;
    rig.center = box.slice(0, 3) as Vec3;
    // The rig fits a sphere to the shorter side.
    rig.radius = (Math.max(box[3] / aspect, box[4], Math.sqrt(box[5] / aspect)) * Math.min(aspect, 1)) / 2 || 1;
  }
}
