import type { JobHost } from '../job.js';
import { inSlices } from '../slices.js';
import { fitBoxes, type Bvh } from './bvh.js';
import { primitivesIn, vertexAt, type Shape } from './shape.js';

const LEAF_PRIMITIVES = 8;
const PRIMITIVES_PER_BREATH = 100_000;
/** A long run is split by this many of its centres, which places the plane nearly as well as all of them. */
const SAMPLES = 32;

function findCenters(shape: Shape, centers: Float32Array, order: Uint32Array, from: number, to: number): void {
  const { positions, corners } = shape;
  for (let primitive = from; primitive < to; primitive++) {
    order[primitive] = primitive;
    for (let axis = 0; axis < 3; axis++) {
      let sum = 0;
      for (let corner = 0; corner < corners; corner++) {
        sum += positions[vertexAt(shape, primitive * corners + corner) * 3 + axis];
      }
      centers[primitive * 3 + axis] = Number.isFinite(sum) ? sum / corners : 0;
    }
  }
}

/** Parts a run of primitives at the middle of their centres' longest side, and gives where the second part starts. */
function partition(centers: Float32Array, order: Uint32Array, start: number, end: number): number {
  const step = Math.ceil((end - start) / SAMPLES) * 3;
  let splitAxis = 0;
  let longest = 0;
  let plane = -Infinity;
  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let i = start * 3 + axis; i < end * 3; i += step) {
      const value = centers[i];
      if (value < low) low = value;
      if (value > high) high = value;
    }
    if (high - low > longest) {
      longest = high - low;
      splitAxis = axis;
      plane = (low + high) / 2;
    }
  }
  if (!longest) return (start + end) >>> 1;

  // A sampled centre lies on each side of the plane, so both scans stop within the run.
  for (let left = start, right = end - 1; ; left++, right--) {
    while (centers[left * 3 + splitAxis] < plane) left++;
    while (centers[right * 3 + splitAxis] >= plane) right--;
    if (left > right) return left;
    const primitive = order[left];
    order[left] = order[right];
    order[right] = primitive;
    for (let axis = 0; axis < 3; axis++) {
      const value = centers[left * 3 + axis];
      centers[left * 3 + axis] = centers[right * 3 + axis];
      centers[right * 3 + axis] = value;
    }
  }
}

export async function buildBvh(shape: Shape, host: JobHost): Promise<Bvh> {
  const total = primitivesIn(shape);
  const order = new Uint32Array(total);
  const centers = new Float32Array(total * 3);
  await inSlices(host, 0, total, (from, to) => findCenters(shape, centers, order, from, to));

  // Every node starts as a leaf, so the list of nodes is also the queue of those still to split.
  let links = Uint32Array.of(0, total);
  let used = 2;
  let next = 0;
  const splitSome = () => {
    for (let work = 0; next < used && work < PRIMITIVES_PER_BREATH; next += 2) {
      const start = links[next];
      const count = links[next + 1];
      if (count <= LEAF_PRIMITIVES) continue;
      work += count;
      if (used + 4 > links.length) {
        const longer = new Uint32Array(used * 2 + 4);
        longer.set(links);
        links = longer;
      }
      const middle = partition(centers, order, start, start + count);
      links[next] = used / 2;
      links[next + 1] = 0;
      links[used++] = start;
      links[used++] = middle - start;
      links[used++] = middle;
      links[used++] = start + count - middle;
    }
  };
  while (next < used) {
    splitSome();
    await host.breathe();
  }

  const nodes = used / 2;
  const tree = { links: links.slice(0, used), boxes: new Float32Array(nodes * 6), order };
  await inSlices(host, 0, nodes, (from, to) => fitBoxes(tree, shape, nodes - to, nodes - from));
  return tree;
}
