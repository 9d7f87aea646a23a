import { mat4, vec3 } from 'gl-matrix';
import { pickMeshes } from '../../assets/pick-trees.js';
import type { Batch } from '../../scene/batch.js';
import type { PickRay } from '../../scene/camera.js';
import { identity, type Vec3 } from '../../scene/math.js';
import type { Mesh } from '../../scene/mesh.js';
import { NO_PICK, type Node } from '../../scene/node.js';
import type { Pick } from '../core/events.js';

export async function pickMesh(meshes: Iterable<Mesh>, ray: PickRay): Promise<Pick | null> {
  const hit = await pickMeshes(
    [...meshes].filter(({ flags }) => !(flags & NO_PICK)),
    ray,
  );
  let tagNode: Node | undefined = (hit?.mesh as Batch | undefined)?.members?.[hit!.instance] ?? hit?.mesh;
  while (tagNode && !tagNode.owner) tagNode = tagNode.parent;
  // The mesh may have gone while its tree was being built.
  if (!hit || !tagNode) return null;
  const { mesh, face, point, normal, uv, distance } = hit;
  const toTag = mat4.invert(identity(), tagNode.worldMatrix) ?? identity();
  return {
    element: tagNode.owner as HTMLElement,
    part: mesh.part,
    material: mesh.material.name,
    face,
    point,
    localPoint: vec3.transformMat4([0, 0, 0], point, toTag) as Vec3,
    normal,
    uv,
    distance,
  };
}
