import { Node } from '../scene/node.js';
import type { World } from '../scene/world.js';
import type { Frame } from './frame.js';

/** The order in which things are drawn. A background follows what is opaque, so that it shades only what shows. */
export const Layer = { opaque: 0, background: 1, refractive: 2, blended: 3, overlay: 4 } as const;

export interface Drawable {
  layer: number;
  /** Within a layer, the lowest is drawn first. Blended things give minus their depth, so the farthest is first. */
  order: number;
  draw(frame: Frame): void;
}

/** A node that draws itself. The renderer knows effects only as this, so a page downloads just those that it uses. */
export abstract class Effect extends Node {
  /** `depth` asks for a depth buffer; `edges` for multisampling too. With neither, drawing goes straight to the canvas. */
  get needs(): 'depth' | 'edges' | undefined {
    return undefined;
  }

  /** Adds to `frame.extensions`, before any effect collects. */
  extend?(frame: Frame): void;

  /**
   * Adds to `frame.queue`. This comes before the frame's target is bound, so it is also the time to get cached
   * resources and to draw into other targets. It is called for every camera that sees the world.
   */
  abstract collect(frame: Frame): void;

  protected override registry(world: World): Set<Node> {
    return world.effects;
  }
}
