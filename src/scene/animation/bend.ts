import type { Geometry } from '../geometry.js';
import type { Deformation } from '../mesh.js';
import { readVertices } from '../queries/posed.js';

/** Linear blend skinning, in place. `w` is 1 for positions and 0 for directions. */
function skin(values: Float32Array, { attributes }: Geometry, matrices: Float32Array, from: number, w: number): void {
  const count = values.length / 3;
  const [joints, weights, joints1, weights1] = (['joints', 'weights', 'joints1', 'weights1'] as const).map(
    (name) => attributes[name] && readVertices(attributes[name], from, from + count, 4),
  );
  if (!joints || !weights) return;
  const influences = joints1 && weights1 ? 8 : 4;
  for (let vertex = 0; vertex < count; vertex++) {
    const x = values[vertex * 3];
    const y = values[vertex * 3 + 1];
    const z = values[vertex * 3 + 2];
    let sumX = 0;
    let sumY = 0;
    let sumZ = 0;
    let total = 0;
    for (let i = 0; i < influences; i++) {
      const slot = vertex * 4 + (i & 3);
      const weight = (i < 4 ? weights : weights1!)[slot];
      if (!weight) continue;
      const at = (i < 4 ? joints : joints1!)[slot] * 16;
      sumX += weight * (matrices[at] * x + matrices[at + 4] * y + matrices[at + 8] * z + matrices[at + 12] * w);
      sumY += weight * (matrices[at + 1] * x + matrices[at + 5] * y + matrices[at + 9] * z + matrices[at + 13] * w);
      sumZ += weight * (matrices[at + 2] * x + matrices[at + 6] * y + matrices[at + 10] * z + matrices[at + 14] * w);
      total += weight;
    }
    if (!total) continue;
    values[vertex * 3] = sumX / total;
    values[vertex * 3 + 1] = sumY / total;
    values[vertex * 3 + 2] = sumZ / total;
  }
}

/** Morphs, and then skins. */
export function bend(
  this: Deformation,
  values: Float32Array,
  geometry: Geometry,
  name: 'position' | 'normal',
  from: number,
): Float32Array {
  this.weights?.forEach((weight, target) => {
    const offsets = geometry.morphTargets?.[target]?.[name];
    if (weight && offsets) for (let i = 0; i < values.length; i++) values[i] += weight * offsets[from * 3 + i];
  });
  if (this.joints) skin(values, geometry, this.joints, from, name === 'position' ? 1 : 0);
  return values;
}
