/* global bench */
import { Box3, Vector3 } from 'three';
import { swing } from './swing.js';
import { showGltf } from './three-gltf-stage.js';

function setUp({ model, draw }) {
  const middle = new Box3().setFromObject(model).getCenter(new Vector3());
  const parts = model.children.map(({ position }) => [position, position.clone(), position.clone().sub(middle)]);
  function explode(seconds) {
    for (const [position, rest, away] of parts)
      position.copy(rest).addScaledVector(away, swing(seconds) * bench.params.reach);
  }
  explode(0);
  bench.move = () =>
    bench.animate((seconds) => {
      explode(seconds);
      draw();
    });
}

showGltf({ setUp });
