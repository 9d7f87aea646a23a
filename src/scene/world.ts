import { addBounds, clearBounds, emptyBounds, type Bounds } from './bounds.js';
import type { LightNode } from './light.js';
import type { Mesh } from './mesh.js';
import { Node } from './node.js';

/** All that one view shows. It lists its nodes by kind, so that a change costs the same however many there are. */
export class World {
  readonly root = new Node();
  /** Repeated `<gl-mesh>` tags are here as the instances of a few `Batch`es. */
  readonly meshes = new Set<Mesh>();
  readonly lights = new Set<LightNode>();
  /** Nodes that draw themselves. */
  readonly effects = new Set<Node>();
  /** Counts up whenever anything that is drawn changes, so that what is derived from the world can be kept. */
  version = 0;
  /** Counts the solid things that the page has added or loaded, which a view that frames its content looks out for. */
  arrivals = 0;

  readonly #moved = new Set<Node>();
  readonly #bounds = emptyBounds();
  #boundsVersion = -1;
  readonly #onChange?: () => void;

  constructor(onChange?: () => void) {
    this.#onChange = onChange;
    this.root.world = this;
  }

  /** Call after changing anything that is drawn, other than by moving a node. */
  changed(): void {
    this.version++;
    this.#onChange?.();
  }

  markMoved(node: Node): void {
    this.#moved.add(node);
    this.changed();
  }

  markPlaced(node: Node): void {
    this.#moved.delete(node);
  }

  /** Brings the world matrices and bounds of all that has moved up to date. */
  update(): void {
    if (!this.#moved.size) return;
    for (const node of this.#moved) {
      // Starting from the highest moved ancestor places each node once.
      let top = node;
      for (let above = node.parent; above; above = above.parent) if (this.#moved.has(above)) top = above;
      top.place();
    }
  }

  /** Around all that is visible and has an end. */
  get bounds(): Bounds {
    this.update();
    if (this.#boundsVersion !== this.version) {
      this.#boundsVersion = this.version;
      clearBounds(this.#bounds);
      for (const nodes of [this.meshes, this.effects]) {
        for (const node of nodes) if (node.visible && node.bounds) addBounds(this.#bounds, node.bounds);
      }
    }
    return this.#bounds;
  }
}
