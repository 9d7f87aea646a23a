import { NO_COLLIDE, NO_PICK, NO_SHADOW } from '../../scene/node.js';
import type { Stage } from '../view/stage.js';
import { flag, type PropertiesOf, type ValuesOf } from './attribute-types.js';
import { PlacedTag, PLACEMENT_ATTRIBUTES } from './child.js';
import type { Changed } from './tag.js';

export const SOLID_ATTRIBUTES = {
  ...PLACEMENT_ATTRIBUTES,
  /** Picks pass through it, and through all inside it. */
  noPick: flag(),
  /** A walker passes through it, and through all inside it. */
  noCollide: flag(),
  /** It casts no shadow, and nor does anything inside it. */
  noShadow: flag(),
};

/** A tag for something that can be picked, bumped into and turned. */
export class SolidTag extends PlacedTag {
  declare readonly values: ValuesOf<typeof SOLID_ATTRIBUTES>;

  protected override apply(changed: Changed, stage: Stage): void {
    super.apply(changed, stage);
    const { node, values } = this;
    const flags =
      (values.noPick ? NO_PICK : 0) | (values.noCollide ? NO_COLLIDE : 0) | (values.noShadow ? NO_SHADOW : 0);
    if (flags !== node.ownFlags) {
      node.ownFlags = flags;
      node.moved();
    }
  }
}

export interface SolidTag extends PropertiesOf<typeof SOLID_ATTRIBUTES> {}
