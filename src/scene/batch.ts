import { emptyBounds } from './bounds.js';
import type { MeshNode } from './mesh-node.js';
import { Mesh } from './mesh.js';

/** Enough that thousands take a few draws, and few enough that a change to one, which uploads its batch, is quick. */
export const MOST_MEMBERS = 512;
/** A batch's origin is a multiple of this, so float32 holds its members to 0.03 mm however far out they stand. */
const ORIGIN_STEP_METRES = 1024;

const middleOf = ({ worldMatrix }: MeshNode, axis: number) => worldMatrix[12 + axis];

/**
 * Nodes that differ only in place, size and colour, as the instances of one mesh at the world's root. Picks, shadows and
 * collisions need know nothing more. `instances` is a new view after each change, for those who cache by its identity.
 */
export class Batch extends Mesh {
  members: MeshNode[] = [];
  /** For each member, its linear colour. */
  colors = new Float32Array(0);
  /** For each member, the least and the most corner of its bounds, in the batch's own space. */
  boxes = new Float64Array(0);
  /** The most that any member measures along an axis of the world. */
  largest = 0;
  override localBounds = emptyBounds();
  /** All the batches whose members could be in this one. */
  kin!: Batch[];
  #matrices = new Float32Array(0);
  /** The slots that have changed since they were written. */
  readonly #stale: number[] = [];

  /** Of `batches`, the one that would grow least by taking `node`. */
  static nearest(batches: Batch[], node: MeshNode): Batch | undefined {
    let nearest = batches[0];
    let least = Infinity;
    for (let i = 0; batches.length > 1 && i < batches.length; i++) {
      const { min, max } = batches[i].bounds;
      let gap = 0;
      for (let axis = 0; axis < 3; axis++) {
        gap += Math.max(min[axis] - middleOf(node, axis), middleOf(node, axis) - max[axis], 0);
      }
      if (gap < least) {
        least = gap;
        nearest = batches[i];
      }
    }
    return nearest;
  }

  admit(node: MeshNode): void {
    node.batch = this;
    node.slot = this.members.push(node) - 1;
    this.refresh(node.slot);
  }

  refresh(slot: number): void {
    if (this.#stale.push(slot) === 1) this.moved();
  }

  dismiss(node: MeshNode): void {
    const last = this.members.pop()!;
    if (last !== node) this.members[(last.slot = node.slot)] = last;
    node.batch = undefined;
    this.refresh(node.slot);
  }

  override place(): void {
    if (!this.members.length) {
      this.kin.splice(this.kin.indexOf(this), 1);
      return this.remove();
    }
    while (this.members.length > MOST_MEMBERS) this.#split();
    this.#rewrite();
    super.place();
  }

  /** Cuts across the longest way that the members spread, so that each batch is compact and can be culled whole. */
  #split(): void {
    const { members } = this;
    const spreads = [0, 1, 2].map((axis) => {
      let [low, high] = [Infinity, -Infinity];
      for (const member of members) {
        low = Math.min(low, middleOf(member, axis));
        high = Math.max(high, middleOf(member, axis));
      }
      return high - low;
    });
    const axis = Math.max(spreads.indexOf(Math.max(...spreads)), 0);
    const places = new Float64Array(members.length).map((_, slot) => middleOf(members[slot], axis));
    // In proportion to the batches that each side will become, which leaves them all equally full.
    const parts = Math.ceil(members.length / MOST_MEMBERS);
    const kept = Math.round((members.length * (parts >> 1)) / parts);
    const sorted = places.slice().sort();
    const cut = sorted[kept];
    let ties = kept - Math.max(sorted.indexOf(cut), 0);
    const other = members[0].style!.addBatch(this.kin, members[0]);
    this.members = [];
    members.forEach((member, slot) => {
      const stays = places[slot] < cut || (!(places[slot] > cut) && ties-- > 0);
      (stays ? this : other).admit(member);
    });
  }

  #rewrite(): void {
    const { members, localMatrix: origin } = this;
    const stale = this.#stale;
    let all = stale.length >= members.length;
    if (this.#matrices.length < members.length * 16) {
      const room = 2 ** Math.ceil(Math.log2(members.length));
      this.#matrices = new Float32Array(room * 16);
      this.colors = new Float32Array(room * 3);
      this.boxes = new Float64Array(room * 6);
      all = true;
    }
    for (let axis = 0; axis < 3; axis++) {
      const start = Math.round(middleOf(members[0], axis) / ORIGIN_STEP_METRES) * ORIGIN_STEP_METRES;
      all ||= start !== origin[12 + axis];
      origin[12 + axis] = start;
    }
    if (all) for (let slot = 0; slot < members.length; slot++) this.#write(slot);
    else for (const slot of stale) if (slot < members.length) this.#write(slot);
    stale.length = 0;

    const { boxes } = this;
    let largest = 0;
    for (let axis = 0; axis < 3; axis++) {
      let low = Infinity;
      let high = -Infinity;
      for (let at = axis; at < members.length * 6; at += 6) {
        if (boxes[at] < low) low = boxes[at];
        if (boxes[at + 3] > high) high = boxes[at + 3];
        largest = Math.max(largest, boxes[at + 3] - boxes[at]);
      }
      this.localBounds.min[axis] = low;
      this.localBounds.max[axis] = high;
    }
    this.largest = largest;
    this.instances = this.#matrices.subarray(0, members.length * 16);
  }

  #write(slot: number): void {
    const { worldMatrix, size, color } = this.members[slot];
    const { min, max } = this.geometry.bounds;
    const matrices = this.#matrices;
    for (let axis = 0; axis < 3; axis++) {
      let low = (matrices[slot * 16 + 12 + axis] = worldMatrix[12 + axis] - this.localMatrix[12 + axis]);
      let high = low;
      for (let column = 0; column < 3; column++) {
        const term = (matrices[slot * 16 + column * 4 + axis] = worldMatrix[column * 4 + axis] * size[column]);
        low += term * (term > 0 ? min : max)[column];
        high += term * (term > 0 ? max : min)[column];
      }
      this.boxes[slot * 6 + axis] = low;
      this.boxes[slot * 6 + 3 + axis] = high;
      this.colors[slot * 3 + axis] = color[axis];
    }
    matrices[slot * 16 + 15] = 1;
  }
}
