// A second camera, which looks down and draws into a corner of the canvas.
/* global bench */
import { PerspectiveCamera } from 'three';
import { showGltf } from './three-gltf-stage.js';

const { pixels, height, fieldOfView } = bench.params;

function setUp(stage) {
  const { renderer, scene, camera } = stage;
  const above = new PerspectiveCamera(fieldOfView, 1, height / 10, height * 10);
  above.position.y = height;
  above.up.set(0, 0, -1);
  above.lookAt(0, 0, 0);
  renderer.setScissorTest(true);
  function drawInto(lens, ...box) {
    renderer.setViewport(...box);
    renderer.setScissor(...box);
    renderer.render(scene, lens);
  }
  stage.draw = () => {
    drawInto(camera, 0, 0, innerWidth, innerHeight);
    drawInto(above, 0, innerHeight - pixels, pixels, pixels);
  };
}

showGltf({ setUp });
