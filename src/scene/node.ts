import { mat4 } from 'gl-matrix';
import type { Bounds } from './bounds.js';
import { identity, type Matrix } from './math.js';
import type { World } from './world.js';

/** What a node is left out of. The bits of `Node.flags`. */
export const NO_PICK = 1;
export const NO_COLLIDE = 2;
export const NO_SHADOW = 4;

/** A place in a world's tree. Subclasses are the things that stand there. */
export class Node {
  parent?: Node;
  children?: Set<Node>;
  /** The world that this is in, if any. */
  world?: World;
  /** Within the parent. After changing this, `hidden` or `ownFlags`, call `moved`. */
  readonly localMatrix = identity();
  hidden = false;
  ownFlags = 0;
  /** This, `visible` and `flags` are right after `World.update`. */
  readonly worldMatrix = identity();
  visible = true;
  /** Its own and those of all above it. */
  flags = 0;
  /** World bounds of what this node itself draws, if that has an end. */
  bounds?: Bounds;
  /** It reaches the horizon, so a camera's depth range cannot hug the world's bounds. */
  endless?: boolean;
  /** Changes the world matrix once it has been worked out, as waves do to what floats. */
  sway?: (worldMatrix: Matrix) => void;

  /** `owner` is the tag that this node stands for, if it stands for one. */
  constructor(readonly owner?: object) {}

  add<Child extends Node>(child: Child): Child {
    child.remove();
    child.parent = this;
    (this.children ??= new Set()).add(child);
    child.#enter(this.world);
    child.moved();
    return child;
  }

  remove(): void {
    this.parent?.children!.delete(this);
    this.parent = undefined;
    this.#enter(undefined);
  }

  moved(): void {
    this.world?.markMoved(this);
  }

  /** Brings this node and all below it up to date with their parents. */
  place(): void {
    const { parent } = this;
    if (parent) mat4.multiply(this.worldMatrix, parent.worldMatrix, this.localMatrix);
    this.sway?.(this.worldMatrix);
    this.visible = !this.hidden && parent?.visible !== false;
    this.flags = this.ownFlags | (parent?.flags ?? 0);
    this.world?.markPlaced(this);
    this.placed();
    if (this.children) for (const child of this.children) child.place();
  }

  /** The world matrix or the visibility may have changed. */
  protected placed(): void {}

  /** It is no longer in the world that it was in. */
  protected left?(): void;

  /** The set of a world's that lists nodes of this kind. */
  protected registry?(world: World): Set<Node>;

  #enter(world?: World): void {
    if (world === this.world) return;
    if (this.world) {
      this.registry?.(this.world).delete(this);
      this.left?.();
      this.world.markPlaced(this);
      this.world.changed();
    }
    this.world = world;
    if (world) this.registry?.(world).add(this);
    if (this.children) for (const child of this.children) child.#enter(world);
  }
}
