import { mat4 } from 'gl-matrix';
import { measureMeshes, type Measures as Measurements } from '../../assets/measure.js';
import { identity, type Matrix } from '../../scene/math.js';
import type { ModelInstance } from '../../scene/model-instance.js';

export type { Measurements };

/** In the file's own units. */
export async function measureModel(instance?: ModelInstance): Promise<Measurements> {
  if (!instance) return { area: 0, volume: 0, closed: false };
  const toFileSpace = mat4.invert(identity(), instance.root.worldMatrix) as Matrix | null;
  return measureMeshes(instance.meshes, toFileSpace ?? identity());
}
