import { primitiveCount, toFloats, type Geometry } from '../../scene/geometry.js';
import type { Material } from '../../scene/material.js';
import type { GltfFile } from './file.js';

/** Fewer cost too little to draw to be worth the check and its download. */
const LEAST_TRIANGLES = 5000;

/** Blender makes every material double-sided, even on closed shapes, whose back faces are then drawn and never seen. */
export async function markSolid(
  file: GltfFile,
  geometry: Geometry,
  { doubleSided, alphaMode }: Material,
): Promise<void> {
  const { mode, indices, attributes, morphTargets } = geometry;
  const rigid = mode === 'triangles' && indices && !attributes.joints && !morphTargets;
  if (!rigid || !doubleSided || alphaMode !== 'opaque' || primitiveCount(geometry) < LEAST_TRIANGLES) return;
  // The picture is the same without it.
  const enclosure = await import('../mesh/enclosure.js').catch(() => {});
  geometry.solid ??= await enclosure?.isSolid(file.host, {
    ...geometry,
    attributes: { position: { data: toFloats(attributes.position, 3), size: 3 } },
  });
}
