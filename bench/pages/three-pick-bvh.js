import { acceleratedRaycast, MeshBVH } from 'three-mesh-bvh';
import { showAndPick } from './three-pick-stage.js';

showAndPick((mesh) => {
  mesh.geometry.boundsTree ??= new MeshBVH(mesh.geometry);
  mesh.raycast = acceleratedRaycast;
});
