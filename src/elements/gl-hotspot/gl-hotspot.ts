import type { AttributeTable, PropertiesOf, ValuesOf } from '../core/attribute-types.js';
import { applyPlacement, warnIfLeftOpen } from '../core/child.js';
import { Features, type FeatureEntry } from '../core/features.js';
import { SlotTag, unsafeCSS, type CSSResultGroup } from '../core/slot-tag.js';
import type { Changed } from '../core/tag.js';
import type { Stage } from '../view/stage.js';
import { HOTSPOT_ATTRIBUTES } from './attributes.js';
import styles from './gl-hotspot.css';

const WORK: FeatureEntry<GlHotspot>[] = [[() => true, () => import('./pin.js')]];

/**
 * HTML pinned to a point of the world. It has the attribute `occluded` while geometry hides that point, and `offscreen`
 * while the point is outside the picture.
 *
 * @tag gl-hotspot
 * @fires warning
 */
export class GlHotspot extends SlotTag {
  static override attributeTable: AttributeTable = HOTSPOT_ATTRIBUTES;
  static styles: CSSResultGroup = unsafeCSS(styles);
  /** @internal */
  declare readonly values: ValuesOf<typeof HOTSPOT_ATTRIBUTES>;
  /** @internal The view that it was last in. */
  home!: Stage;
  readonly #work: Features = new Features(this, WORK);

  protected override apply(changed: Changed, stage: Stage): void {
    if (changed()) warnIfLeftOpen(this);
    applyPlacement(this.node, this.values, changed);
    this.#work.apply(changed, (this.home = stage));
  }

  protected override leave(): void {
    this.#work.dispose();
  }
}

export interface GlHotspot extends PropertiesOf<typeof HOTSPOT_ATTRIBUTES> {}
