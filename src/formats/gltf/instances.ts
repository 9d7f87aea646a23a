import { mat4 } from 'gl-matrix';
import { isMirror } from '../../scene/math.js';
import type { NodeData } from '../../scene/model-data.js';
import { inSlices } from '../../scene/slices.js';
import type { Accessors } from './accessors.js';
import type { GltfFile } from './file.js';
import type { Terms } from './schema.js';

/** Reads EXT_mesh_gpu_instancing's attributes into a matrix for each copy. */
export async function readInstances(file: GltfFile, accessors: Accessors, attributes: Terms) {
  const terms: (Float32Array | undefined)[] = [];
  let count = Infinity;
  for (const [name, size] of Object.entries({ ROTATION: 4, TRANSLATION: 3, SCALE: 3 })) {
    const values = attributes[name] == null ? undefined : await accessors.floats(attributes[name], size);
    if (values) count = Math.min(count, values.length / size);
    terms.push(values);
  }
  if (count === Infinity) return;
  // The matrices, their copy once sorted by handedness, and the renderer's.
  file.claim(count * 64 * 3);
  const matrices = new Float32Array(count * 16);
  const [rotations, translations, scales] = terms;
  const at = (values: Float32Array | undefined, i: number, size: number) => values?.subarray(i * size, (i + 1) * size);
  await inSlices(file.host, 0, count, (start, end) => {
    for (let i = start; i < end; i++) {
      mat4.fromRotationTranslationScale(
        at(matrices, i, 16)!,
        at(rotations, i, 4) ?? [0, 0, 0, 1],
        at(translations, i, 3) ?? [0, 0, 0],
        at(scales, i, 3) ?? [1, 1, 1],
      );
    }
  });
  return matrices;
}

/** One draw has one winding, so copies that are mirror images move to a child node that is itself mirrored. */
export async function splitMirrored(file: GltfFile, nodes: NodeData[], parent: number): Promise<void> {
  const node = nodes[parent];
  const { name, primitives, weights, instances } = node;
  if (!instances) return;
  // Plain copies fill it from the start, and mirrored ones from the end.
  const sorted = new Float32Array(instances.length);
  let [plainEnd, mirroredStart] = [0, sorted.length];
  await inSlices(file.host, 0, instances.length / 16, (start, end) => {
    for (let i = start; i < end; i++) {
      const matrix = instances.subarray(i * 16, i * 16 + 16);
      const mirrored = isMirror(matrix);
      const at = mirrored ? (mirroredStart -= 16) : (plainEnd += 16) - 16;
      sorted.set(matrix, at);
      for (let term = at; mirrored && term < at + 16; term += 4) sorted[term] *= -1;
    }
  });
  if (plainEnd === sorted.length) return;
  nodes.push({ name, primitives, weights, instances: sorted.subarray(plainEnd), parent, scale: [-1, 1, 1] });
  node.instances = sorted.subarray(0, plainEnd);
  if (!plainEnd) node.primitives = [];
}
