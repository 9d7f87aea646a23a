import { keyword, type AttributeTable, type PropertiesOf, type ValuesOf } from '../core/attribute-types.js';
import { SlotTag, unsafeCSS, type CSSResultGroup } from '../core/slot-tag.js';
import styles from './gl-hud.css';

const HUD_ATTRIBUTES = {
  /** Where in the view it sits. */
  placement: keyword([
    'top-left',
    'top',
    'top-right',
    'left',
    'center',
    'right',
    'bottom-left',
    'bottom',
    'bottom-right',
    'top-center',
    'center-left',
    'center-right',
    'bottom-center',
  ]),
};

/**
 * HTML over a view's picture.
 *
 * @tag gl-hud
 */
export class GlHud extends SlotTag {
  static override attributeTable: AttributeTable = HUD_ATTRIBUTES;
  static styles: CSSResultGroup = unsafeCSS(styles);
  /** @internal */
  declare readonly values: ValuesOf<typeof HUD_ATTRIBUTES>;

  protected override apply(): void {
    this.dataset.placed = this.values.placement;
  }
}

export interface GlHud extends PropertiesOf<typeof HUD_ATTRIBUTES> {}
