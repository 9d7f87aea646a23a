import { vec3 } from 'gl-matrix';
import { centerOf, isEmpty, sizeOf } from '../../scene/bounds.js';
import type { Changed } from '../core/tag.js';
import type { Stage } from '../view/stage.js';
import { View } from '../view/view.js';

/**
 * Shows a world that is written as the tags inside it.
 *
 * @tag gl-scene
 * @fires load, error, warning, pick, pick-miss, hover, camera-change, context-lost, context-restored
 */
export class GlScene extends View {
  protected override get usualFieldOfView(): number {
    return 45;
  }

  protected override apply(changed: Changed, stage: Stage): void {
    super.apply(changed, stage);
    if (changed()) stage.tickers.add(this.#frame);
  }

  readonly #frame = (): boolean => {
    const { world, status, viewpoint } = this.ownStage();
    if (!status.revealed && !isEmpty(world.bounds)) {
      viewpoint.rig.center = centerOf(world.bounds);
      viewpoint.rig.radius = vec3.length(sizeOf(world.bounds)) / 2 || 1;
    }
    return false;
  };
}
