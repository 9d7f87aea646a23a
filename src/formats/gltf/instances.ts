import { mat4 } from 'gl-matrix';
import { isMirror } from '../../scene/math.js';
import type { NodeData } from '../../scene/model-data.js';
import { inSlices, type Accessors } from './accessors.js';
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
  file.claim(count * 64);
  const matrices = new Float32Array(count * 16);
  const [rotations, translations, scales] = terms;
  const at = (values: Float32Array | undefined, i: number, size: number) => values?.subarray(i * size, (i + 1) * size);
  await inSlices(file, count, (start, end) => {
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
export function splitMirrored(nodes: NodeData[], node: NodeData): void {
  const kinds: number[][] = [[], []];
  for (let at = 0; at < (node.instances?.length ?? 0); at += 16) {
    const matrix = node.instances!.subarray(at, at + 16);
    const mirrored = isMirror(matrix);
    matrix.forEach((term, index) => kinds[Number(mirrored)].push(mirrored && index % 4 === 0 ? -term : term));
  }
  if (!kinds[1].length) return;
  const { name, primitives, weights } = node;
  const instances = new Float32Array(kinds[1]);
  nodes.push({ name, primitives, weights, instances, parent: nodes.indexOf(node), scale: [-1, 1, 1] });
  node.instances = new Float32Array(kinds[0]);
  if (!kinds[0].length) node.primitives = [];
}
