/* global bench */
import { Mesh, MeshPhongMaterial } from 'three';
import { PLYLoader } from 'three/addons/loaders/PLYLoader.js';
import { show } from './three-stage.js';

function toMesh(geometry) {
  if (!geometry.hasAttribute('normal')) geometry.computeVertexNormals();
  return new Mesh(geometry, new MeshPhongMaterial());
}

show(new PLYLoader().loadAsync(bench.params.src).then(toMesh));
