import { vertexAt, type Shape } from './shape.js';

/** A tree of boxes over a shape's primitives. Node 0 is the root, and children come after their parent. */
export interface Bvh {
  /** Two for each node: a leaf's start in `order` and its count, or else the first of two adjacent children and 0. */
  links: Uint32Array;
  /** Six for each node: the least `x y z`, then the greatest. */
  boxes: Float32Array;
  order: Uint32Array;
}

/** Fits the boxes of nodes `to − 1` down to `from` to a shape, which may have moved since the tree was built. */
export function fitBoxes({ links, boxes, order }: Bvh, shape: Shape, from = 0, to = links.length / 2): void {
  const { positions, corners } = shape;
  for (let node = to - 1; node >= from; node--) {
    const first = links[node * 2];
    const count = links[node * 2 + 1];
    const box = node * 6;
    for (let axis = 0; axis < 3; axis++) {
      const child = first * 6 + axis;
      boxes[box + axis] = count ? Infinity : Math.min(boxes[child], boxes[child + 6]);
      boxes[box + axis + 3] = count ? -Infinity : Math.max(boxes[child + 3], boxes[child + 9]);
    }
    for (let i = first; i < first + count; i++) {
      for (let corner = 0; corner < corners; corner++) {
        const vertex = vertexAt(shape, order[i] * corners + corner) * 3;
        for (let axis = 0; axis < 3; axis++) {
          const value = positions[vertex + axis];
          if (value < boxes[box + axis] && value > -Infinity) boxes[box + axis] = value;
          if (value > boxes[box + axis + 3] && value < Infinity) boxes[box + axis + 3] = value;
        }
      }
    }
  }
}

export interface TreeQuery {
  /** Boxes ranked at or past this are skipped. A search for the nearest lowers it as it goes. */
  limit: number;
  /** How far off the box at `boxes[offset]` is: `Infinity` if the query misses it. */
  rank(boxes: ArrayLike<number>, offset: number): number;
  visit(primitive: number): void;
}

/** Visits the primitives in every box that a query reaches, nearer boxes first. */
export function traverse(tree: Bvh, query: TreeQuery, node = 0): void {
  const { links, boxes, order } = tree;
  if (!order.length) return;
  const first = links[node * 2];
  const count = links[node * 2 + 1];
  for (let i = 0; i < count; i++) query.visit(order[first + i]);
  if (count) return;
  const left = query.rank(boxes, first * 6);
  const right = query.rank(boxes, first * 6 + 6);
  const nearer = right < left ? 1 : 0;
  if (Math.min(left, right) < query.limit) traverse(tree, query, first + nearer);
  if (Math.max(left, right) < query.limit) traverse(tree, query, first + 1 - nearer);
}
