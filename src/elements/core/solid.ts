import { NO_COLLIDE, NO_PICK, NO_SHADOW } from '../../scene/node.js';
import type { Stage } from '../view/stage.js';
import { DEGREES, flag, vector, type PropertiesOf, type ValuesOf } from './attribute-types.js';
import { PlacedTag, PLACEMENT_ATTRIBUTES } from './child.js';
import type { Changed } from './tag.js';
import { Turning } from './turning.js';

export const SOLID_ATTRIBUTES = {
  ...PLACEMENT_ATTRIBUTES,
  /** Picks pass through it, and through all inside it. */
  noPick: flag(),
  /** A walker passes through it, and through all inside it. */
  noCollide: flag(),
  /** It casts no shadow, and nor does anything inside it. */
  noShadow: flag(),
  /** Degrees a second about X, Y and Z, which add to `rotation`. */
  spin: vector([0, 0, 0], { units: DEGREES }),
  /** Dragging it turns it, and not the camera. With `alt`, so do the arrow keys. */
  dragRotate: flag(),
  /** It rides the view's water, and tilts with the waves. Its own height then counts from the surface. */
  float: flag(),
};

/** A tag for something that can be picked, bumped into and turned. */
export class SolidTag extends PlacedTag {
  declare readonly values: ValuesOf<typeof SOLID_ATTRIBUTES>;
  /** @internal Only a tag that has spun, or may be dragged, has one. */
  turning?: Turning;
  #described = false;
  #floated = false;

  protected override apply(changed: Changed, stage: Stage): void {
    super.apply(changed, stage);
    if ((this.#floated ||= this.values.float) && changed('float')) {
      const loading = import('../gl-water/floating.js');
      stage.track(loading.then(({ Floating }) => stage.service(Floating).set(this.node, this.values.float)));
    }
    const { node, values } = this;
    const flags =
      (values.noPick ? NO_PICK : 0) | (values.noCollide ? NO_COLLIDE : 0) | (values.noShadow ? NO_SHADOW : 0);
    if (flags !== node.ownFlags) {
      node.ownFlags = flags;
      node.moved();
    }
    if (changed()) stage.world.arrivals++;
    if (values.dragRotate || values.spin.some(Boolean)) this.turning ??= new Turning(node, values);
    this.turning?.apply(changed, stage);
    if (values.dragRotate && changed('dragRotate')) {
      stage.track(import('./drag-rotate.js').then(({ DragRotate }) => stage.service(DragRotate)));
    }
    if ((this.#described ||= !!values.alt) && changed('alt', 'noPick', 'dragRotate')) {
      stage.track(import('./described.js').then(({ Described }) => stage.service(Described).update(this)));
    }
  }

  protected override leave(stage: Stage): void {
    this.turning?.leave(stage);
  }
}

export interface SolidTag extends PropertiesOf<typeof SOLID_ATTRIBUTES> {}
