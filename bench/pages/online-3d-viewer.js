/* global bench, OV, view */
import { eyeOf } from './eye.js';

const { src, camera, fieldOfView } = bench.params;
/** It takes STL files to have +Z up, and turns them. */
const turned = ([x, y, z]) => (/\.stl$/.test(src) ? [x, z, -y] : [x, y, z]);
const cameraAt = (seconds) =>
  new OV.Camera(
    ...[eyeOf(seconds), camera.target, [0, 1, 0]].map((vector) => new OV.Coord3D(...turned(vector))),
    fieldOfView,
  );

const embedded = new OV.EmbeddedViewer(view, {
  camera: cameraAt(0),
  backgroundColor: new OV.RGBAColor(...getComputedStyle(document.body).backgroundColor.match(/\d+/g).map(Number), 255),
  onModelLoaded: bench.ready,
  onModelLoadFailed: () => bench.fail(view.textContent),
});
embedded.LoadModelFromUrlList([src].flat());
bench.move = () => bench.animate((seconds) => embedded.GetViewer().SetCamera(cameraAt(seconds)));
