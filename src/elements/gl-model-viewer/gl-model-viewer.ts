import { vec3 } from 'gl-matrix';
import { centerOf } from '../../scene/bounds.js';
import type { ModelInstance } from '../../scene/model-instance.js';
import type { AttributeTable, PropertiesOf } from '../core/attribute-types.js';
import type { Changed } from '../core/tag.js';
import { ModelController, type Measurements, type ModelInfo } from '../model/model-controller.js';
import type { Stage } from '../view/stage.js';
import { View } from '../view/view.js';
import { ATTRIBUTES, type VIEWER_ATTRIBUTES, type ViewerValues } from './attributes.js';
import { VIEWER_FEATURES, type ViewerModel } from './features.js';

/**
 * Shows one model, framed and lit, which the visitor can turn and pick.
 *
 * @tag gl-model-viewer
 * @fires load, progress, error, warning, pick, pick-miss, hover, camera-change, context-lost, context-restored, finished, measure, files-drop, parts-change
 */
export class GlModelViewer extends View {
  static override attributeTable: AttributeTable = ATTRIBUTES;
  /** @internal */
  declare readonly values: ViewerValues;

  /** @internal */
  readonly modelController: ViewerModel = new ModelController<ViewerValues>(
    this,
    (instance, isNew) => this.#frame(instance, isNew),
    VIEWER_FEATURES,
  );

  /** The model keeps its own origin: it is the camera that goes to it. */
  #frame(instance: ModelInstance | undefined, isNew: boolean): void {
    const { rig } = this.ownStage().viewpoint;
    rig.center.fill(0);
    if (instance) vec3.transformMat4(rig.center, centerOf(instance.bounds), instance.root.localMatrix);
    rig.radius = (instance && instance.radius * instance.root.localMatrix[0]) || 1;
    if (isNew) rig.recenter();
    this.requestUpdate();
  }

  protected override apply(changed: Changed, stage: Stage): void {
    super.apply(changed, stage);
    stage.studioFollows = true;
    this.modelController.apply(changed, stage);
  }

  protected override leave(stage: Stage): void {
    super.leave(stage);
    this.modelController.leave(stage);
  }

  /** What the file holds, or `null` while there is none. */
  get model(): ModelInfo | null {
    return this.modelController.info;
  }

  /** The surface's area, the volume inside it and whether it is closed, in the file's units. */
  measure(): Promise<Measurements> {
    return this.modelController.measure();
  }

  /** Shows a model from `File` objects, among which its companions are found by name. Resolves as `drawComplete` does. */
  open(files: Iterable<File> | File): Promise<void> {
    return this.modelController.open(files);
  }
}

export interface GlModelViewer extends PropertiesOf<typeof VIEWER_ATTRIBUTES> {}
