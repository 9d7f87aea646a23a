/* global bench */
import { swing } from './swing.js';
import { showGltf } from './three-gltf-stage.js';

function setUp({ model, draw }) {
  const { material } = model.children.find((mesh) => mesh.material.name === bench.params.material);
  bench.move = () =>
    bench.animate((seconds) => {
      material.color.setStyle(`rgb(0, 160, ${Math.round(255 * swing(seconds))})`);
      draw();
    });
}

showGltf({ setUp });
