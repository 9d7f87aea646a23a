import { mat4, vec3 } from 'gl-matrix';
import { addBounds, centerOf, emptyBounds, sizeOf } from '../../../scene/bounds.js';
import type { Matrix, Vec3 } from '../../../scene/math.js';
import type { ModelInstance } from '../../../scene/model-instance.js';
import type { Feature } from '../../core/features.js';
import type { ViewerModel } from '../features.js';

/** Gives each part a push away from the model's middle, and gives the longest push at rest, in the file's units. */
function rig(instance: ModelInstance): number {
  const { root, bounds } = instance;
  const middle = centerOf(bounds);
  const [from, to]: Vec3[] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  let longest = 0;
  root.world?.update();
  const toFile = mat4.invert([], root.worldMatrix) as Matrix;
  for (const meshes of instance.meshesByNode) {
    if (!meshes.length) continue;
    const center = centerOf(meshes.reduce((all, mesh) => addBounds(all, mesh.localBounds), emptyBounds()));
    // In the world, so that it follows an animation and leaves the parts below this one to their own pushes.
    const sway = (matrix: Matrix) => {
      vec3.transformMat4(from, middle, root.worldMatrix);
      vec3.transformMat4(to, center, matrix);
      for (let axis = 0; axis < 3; axis++) matrix[12 + axis] += (to[axis] - from[axis]) * instance.explosion;
    };
    for (const mesh of meshes) mesh.sway = sway;
    vec3.transformMat4(to, vec3.transformMat4(to, center, meshes[0].parent!.worldMatrix), toFile);
    longest = Math.max(longest, Math.min(vec3.distance(to, middle), vec3.length(sizeOf(bounds)) / 2) || 0);
  }
  return longest;
}

const pushes = new WeakMap<ModelInstance, number>();

/** Only matrices change, so no geometry goes to the GPU. The camera draws back to keep all the parts in the picture. */
export default function explode(model: ViewerModel): Feature {
  function spread(amount: number) {
    const { instance } = model;
    if (!instance) return;
    if (!pushes.has(instance)) pushes.set(instance, rig(instance));
    instance.explosion = amount;
    instance.root.moved();
    const radius = instance.radius + amount * pushes.get(instance)!;
    model.stage.viewpoint.rig.radius = radius * instance.root.localMatrix[0] || 1;
  }
  // A section that was placed while this was downloading must be placed again.
  model.tag.reapply('explosion');
  return {
    apply: (changed) => changed('explode', 'unit', 'upAxis') && spread(model.values.explode),
    dispose: () => spread(0),
  };
}
