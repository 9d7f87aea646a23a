import { addBounds, addPoint, boundsOf, clearBounds, emptyBounds, type Bounds } from '../bounds.js';
import { toFloats, type Attribute, type Geometry } from '../geometry.js';
import { identity } from '../math.js';
import type { Mesh } from '../mesh.js';

interface Extents {
  /** For each joint in use, around the vertices that it moves. */
  joints: (Bounds | undefined)[];
  /** For each morph target, around its offsets. */
  morphs: Bounds[];
}

const extents = new WeakMap<Geometry, Extents>();

function findExtents({ attributes, morphTargets = [] }: Geometry): Extents {
  const positions = toFloats(attributes.position, 3);
  const boxes: Bounds[] = [];
  const addInfluences = (joints?: Attribute, weights?: Attribute) => {
    if (!joints || !weights) return;
    const indices = toFloats(joints, 4);
    const shares = toFloats(weights, 4);
    for (let i = 0; i < shares.length; i++) {
      const at = (i >> 2) * 3;
      if (shares[i])
        addPoint((boxes[indices[i]] ??= emptyBounds()), positions[at], positions[at + 1], positions[at + 2]);
    }
  };
  addInfluences(attributes.joints, attributes.weights);
  addInfluences(attributes.joints1, attributes.weights1);
  return { joints: boxes, morphs: morphTargets.map(({ position }) => boundsOf(position ?? [0, 0, 0])) };
}

const offsets = emptyBounds();
const morphed = emptyBounds();
const posed = emptyBounds();
const matrix = identity();

function matrixAt(matrices: Float32Array, index: number) {
  for (let i = 0; i < 16; i++) matrix[i] = matrices[index * 16 + i];
  return matrix;
}

function morph({ min, max }: Bounds): Bounds {
  for (let axis = 0; axis < 3; axis++) {
    morphed.min[axis] = min[axis] + offsets.min[axis];
    morphed.max[axis] = max[axis] + offsets.max[axis];
  }
  return morphed;
}

/**
 * Bounds a deformed mesh in its own space, without visiting its vertices. A skinned vertex is a weighted mean of where
 * each of its joints would take it, so it stays within the box around all the joints' boxes.
 */
export function boundDeformed(out: Bounds, { geometry, deformation, instances, copies }: Mesh): void {
  if (!extents.has(geometry)) extents.set(geometry, findExtents(geometry));
  const { joints: boxes, morphs } = extents.get(geometry)!;
  const { joints, weights } = deformation!;
  for (let axis = 0; axis < 3; axis++) {
    offsets.min[axis] = offsets.max[axis] = 0;
    for (let target = 0; weights && target < morphs.length; target++) {
      const low = weights[target] * morphs[target].min[axis];
      const high = weights[target] * morphs[target].max[axis];
      offsets.min[axis] += Math.min(low, high);
      offsets.max[axis] += Math.max(low, high);
    }
  }

  const single = clearBounds(instances ? posed : out);
  if (!joints) addBounds(single, morph(geometry.bounds));
  for (let joint = 0; joints && joint < boxes.length; joint++) {
    const box = boxes[joint];
    if (box && joint * 16 < joints.length) addBounds(single, morph(box), matrixAt(joints, joint));
  }
  if (!instances) return;
  clearBounds(out);
  for (let i = 0; i < copies; i++) addBounds(out, posed, matrixAt(instances, i));
}
