import { countOf, toFloats, type Attributes } from '../../scene/geometry.js';
import { identity } from '../../scene/math.js';
import type { Skin } from '../../scene/model-data.js';
import { inSlices } from '../../scene/slices.js';
import type { Accessors } from './accessors.js';
import type { GltfFile } from './file.js';
import { damaged, item } from './values.js';

/** How far from 1 a vertex's weights may sum before it visibly drifts. */
const WEIGHT_TOLERANCE = 0.002;

/** `copies` has, for each of the file's nodes, the model's nodes that were made from it. */
export async function readSkin(file: GltfFile, accessors: Accessors, index: number, copies: number[][]): Promise<Skin> {
  const skin = file.json.skins![index];
  const joints = skin.joints.map((joint) => item(copies, joint, 'node')[0]);
  const inverseBindMatrices =
    skin.inverseBindMatrices == null
      ? new Float32Array(joints.flatMap(identity))
      : (await accessors.floats(skin.inverseBindMatrices, 16)).subarray(0, joints.length * 16);
  if (inverseBindMatrices.length < joints.length * 16) throw damaged(`skin ${index} has too few matrices`);
  return { joints, inverseBindMatrices };
}

/** Makes sure that every vertex names only joints of the skin, with weights that sum to 1. Exporters miss both. */
export async function repairInfluences(file: GltfFile, attributes: Attributes, jointCount: number): Promise<void> {
  const names = (['', '1'] as const).filter((set) => attributes[`joints${set}`] && attributes[`weights${set}`]);
  if (names[0] !== '') names.length = 0;
  for (const set of (['', '1'] as const).slice(names.length)) {
    delete attributes[`joints${set}`];
    delete attributes[`weights${set}`];
  }
  if (!names.length) return;
  const vertices = countOf(attributes.position);
  file.claim(vertices * 24 * names.length);
  const sets = names.map((set) => ({
    set,
    joints: new Uint16Array(attributes[`joints${set}`]!.data),
    weights: toFloats(attributes[`weights${set}`]!).slice(),
  }));
  let changed = false;
  await inSlices(file.host, 0, vertices, (start, end) => {
    for (let at = start * 4; at < end * 4; at += 4) {
      let sum = 0;
      for (const { joints, weights } of sets) {
        for (let i = at; i < at + 4; i++) {
          if (joints[i] >= jointCount) {
            joints[i] = weights[i] = 0;
            changed = true;
          }
          sum += weights[i];
        }
      }
      if (Math.abs(sum - 1) < WEIGHT_TOLERANCE) continue;
      changed = true;
      for (const { weights } of sets) for (let i = at; i < at + 4; i++) weights[i] = weights[i] / sum || 0;
      if (!sum) sets[0].weights[at] = 1;
    }
  });
  for (const { set, joints, weights } of changed ? sets : []) {
    attributes[`joints${set}`] = { data: joints, size: 4 };
    attributes[`weights${set}`] = { data: weights, size: 4 };
  }
}
