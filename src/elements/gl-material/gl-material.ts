import { text, type AttributeTable, type PropertiesOf, type ValuesOf } from '../core/attribute-types.js';
import { PlainTag, warnIfLeftOpen } from '../core/child.js';
import { Features, type FeatureEntry } from '../core/features.js';
import type { Changed } from '../core/tag.js';
import { MATERIAL_ATTRIBUTES } from '../model/material-attributes.js';
import { WIREFRAME_ATTRIBUTES } from '../model/meshes.js';
import type { Stage } from '../view/stage.js';

const ATTRIBUTES = {
  /** Which of `model.materials` it changes. Without a name, all of them. */
  name: text(),
  ...MATERIAL_ATTRIBUTES,
  ...WIREFRAME_ATTRIBUTES,
  /** Replaces the colour map: a URL, the `#id` of an image, a video, a canvas or a `<gl-camera>`, or `none`. */
  texture: text(),
};

const WORK: FeatureEntry<GlMaterial>[] = [[() => true, () => import('./dresser.js')]];

/**
 * Changes one named material of the model that it is inside.
 *
 * @tag gl-material
 * @fires load, warning
 */
export class GlMaterial extends PlainTag {
  static override attributeTable: AttributeTable = ATTRIBUTES;
  /** @internal */
  declare readonly values: ValuesOf<typeof ATTRIBUTES>;
  readonly #work: Features = new Features(this, WORK);

  protected override apply(changed: Changed, stage: Stage): void {
    if (changed()) warnIfLeftOpen(this);
    this.#work.apply(changed, stage);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // It may be in another model now.
    this.reapply('name');
  }

  /** The model shows the change at once, where most tags wait to see whether they were only moved. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#work.dispose();
  }
}

export interface GlMaterial extends PropertiesOf<typeof ATTRIBUTES> {}
