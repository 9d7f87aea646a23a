import type { AttributeTable, PropertiesOf, ValuesOf } from '../core/attribute-types.js';
import { SOLID_ATTRIBUTES, SolidTag } from '../core/solid.js';
import type { Changed } from '../core/tag.js';
import { MODEL_ATTRIBUTES } from '../model/attributes.js';
import { ModelController, type Measurements, type ModelInfo } from '../model/model-controller.js';
import type { Stage } from '../view/stage.js';

const ATTRIBUTES = { ...SOLID_ATTRIBUTES, ...MODEL_ATTRIBUTES };

/**
 * A model file, placed in the world of the view around it.
 *
 * @tag gl-model
 * @fires load, progress, error, warning, pick, hover, finished
 */
export class GlModel extends SolidTag {
  static override attributeTable: AttributeTable = ATTRIBUTES;
  /** @internal */
  declare readonly values: ValuesOf<typeof ATTRIBUTES>;

  /** @internal */
  readonly modelController: ModelController = new ModelController(
    this,
    (instance) => instance && this.stage && this.stage.world.arrivals++,
  );

  protected override apply(changed: Changed, stage: Stage): void {
    super.apply(changed, stage);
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

export interface GlModel extends PropertiesOf<typeof MODEL_ATTRIBUTES> {}
