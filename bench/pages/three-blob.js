/* global bench, view */
import { showGltf } from './three-gltf-stage.js';
import { timeBlob } from './time-blob.js';

const { width, height } = bench.params;

showGltf({
  setUp: ({ renderer, draw }) =>
    timeBlob(() => {
      const resizes = width !== innerWidth;
      if (resizes) renderer.setSize(width, height, false);
      draw();
      const blob = new Promise((resolve) => view.toBlob(resolve));
      if (resizes) {
        renderer.setSize(innerWidth, innerHeight, false);
        draw();
      }
      return blob;
    }),
});
