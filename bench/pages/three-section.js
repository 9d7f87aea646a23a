// As three.js's own example does it: back faces count up in the stencil and front faces down, and a quad fills the rest.
/* global bench */
import * as THREE from 'three';
import { showGltf } from './three-gltf-stage.js';
import { swing } from './swing.js';

const plane = new THREE.Plane(new THREE.Vector3(-1, 0, 0), 0);
const clippingPlanes = [plane];

const counter = (side, stencilZPass) =>
  new THREE.MeshBasicMaterial({
    ...{ side, clippingPlanes, colorWrite: false, depthWrite: false, depthTest: false },
    ...{ stencilWrite: true, stencilZPass },
  });

function setUp(stage) {
  const [{ geometry, material }] = stage.model.children;
  const filling = Object.assign(material.clone(), { stencilWrite: true, stencilFunc: THREE.NotEqualStencilFunc });
  const cap = new THREE.Mesh(new THREE.PlaneGeometry(1, 3).rotateY(Math.PI / 2), filling);
  cap.renderOrder = 1;
  material.clippingPlanes = clippingPlanes;
  stage.renderer.localClippingEnabled = true;
  stage.scene.add(
    new THREE.Mesh(geometry, counter(THREE.BackSide, THREE.IncrementWrapStencilOp)),
    new THREE.Mesh(geometry, counter(THREE.FrontSide, THREE.DecrementWrapStencilOp)),
    cap,
  );
  bench.move = () =>
    bench.animate((seconds) => {
      plane.constant = cap.position.x = 2 * swing(seconds) - 1;
      stage.draw();
    });
}

showGltf({ setUp, stencil: true });
