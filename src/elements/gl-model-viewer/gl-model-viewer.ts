import { vec3 } from 'gl-matrix';
import { centerOf } from '../../scene/bounds.js';
import type { ModelInstance } from '../../scene/model-instance.js';
import { number, type AttributeTable, type PropertiesOf, type ValuesOf } from '../core/attribute-types.js';
import type { Changed } from '../core/tag.js';
import { MODEL_ATTRIBUTES } from '../model/attributes.js';
import { ModelController, type Measurements, type ModelInfo } from '../model/model-controller.js';
import { VIEW_ATTRIBUTES } from '../view/attributes.js';
import type { Stage } from '../view/stage.js';
import { View } from '../view/view.js';

const VIEWER_ATTRIBUTES = {
  ...MODEL_ATTRIBUTES,
  /** How dark a soft shadow under the model is: 0 for none, 1 for a full one. */
  shadowIntensity: number(0, { min: 0 }),
};

const ATTRIBUTES = { ...VIEW_ATTRIBUTES, ...VIEWER_ATTRIBUTES };

/**
 * Shows one model, framed and lit, which the visitor can turn and pick.
 *
 * @tag gl-model-viewer
 * @fires load, progress, error, warning, pick, pick-miss, hover, camera-change, context-lost, context-restored, finished
 */
export class GlModelViewer extends View {
  static override attributeTable: AttributeTable = ATTRIBUTES;
  /** @internal */
  declare readonly values: ValuesOf<typeof ATTRIBUTES>;

  readonly #model: ModelController = new ModelController(this, (instance, isNew) => this.#frame(instance, isNew));

  /** The model keeps its own origin: it is the camera that goes to it. */
  #frame({ bounds, radius, root }: ModelInstance, isNew: boolean): void {
    const { rig } = this.ownStage().viewpoint;
    vec3.transformMat4(rig.center, centerOf(bounds), root.localMatrix);
    rig.radius = radius * root.localMatrix[0] || 1;
    if (isNew) rig.recenter();
  }

  protected override apply(changed: Changed, stage: Stage): void {
    super.apply(changed, stage);
    stage.studioFollows = true;
    this.#model.apply(changed, stage);
    if (changed('shadowIntensity') && this.values.shadowIntensity) {
      const loading = stage.started.then(() => import('./shadow.js'));
      stage.track(loading.then(({ Shadow }) => stage.service(Shadow).follow(this.#model, this.values)));
    }
  }

  protected override leave(stage: Stage): void {
    super.leave(stage);
    this.#model.leave(stage);
  }

  /** What the file holds, or `null` while there is none. */
  get model(): ModelInfo | null {
    return this.#model.info;
  }

  /** The surface's area, the volume inside it and whether it is closed, in the file's units. */
  measure(): Promise<Measurements> {
    return this.#model.measure();
  }
}

export interface GlModelViewer extends PropertiesOf<typeof VIEWER_ATTRIBUTES> {}
