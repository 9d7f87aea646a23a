/* global bench, OV, view */
import { eyeOf } from './eye.js';

const { src, camera, fieldOfView } = bench.params;
const cameraAt = (seconds) =>
  new OV.Camera(...[eyeOf(seconds), camera.target, [0, 1, 0]].map((vector) => new OV.Coord3D(...vector)), fieldOfView);

const embedded = new OV.EmbeddedViewer(view, {
  camera: cameraAt(0),
  backgroundColor: new OV.RGBAColor(...getComputedStyle(document.body).backgroundColor.match(/\d+/g).map(Number), 255),
  onModelLoaded: bench.ready,
  onModelLoadFailed: () => bench.fail(view.textContent),
});
embedded.LoadModelFromUrlList([src].flat());
bench.move = () => bench.animate((seconds) => embedded.GetViewer().SetCamera(cameraAt(seconds)));
