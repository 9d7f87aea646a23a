import type { Mesh } from '../../../scene/mesh.js';
import type { Feature } from '../../core/features.js';
import type { ModelController } from '../model-controller.js';
import { readParts } from '../named-parts.js';

export default function hiddenParts(model: ModelController): Feature {
  let hidden: Mesh[] = [];
  function hide(meshes: Mesh[]) {
    for (const mesh of hidden) Object.assign(mesh, { hidden: false }).moved();
    for (const mesh of (hidden = meshes)) Object.assign(mesh, { hidden: true }).moved();
  }
  return {
    apply: (changed) => changed('hiddenParts') && hide(readParts(model, 'hiddenParts')),
    dispose: () => hide([]),
  };
}
