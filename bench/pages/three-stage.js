/* global bench, view */
import { DirectionalLight, HemisphereLight, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { eyeOf } from './eye.js';

export function lamps({ scene }) {
  const sun = new DirectionalLight(0xffffff, 1.5);
  sun.position.set(1, 2, 3);
  scene.add(new HemisphereLight(0xffffff, 0x444444, 1.5), sun);
}

/** A renderer, an empty scene and a camera that is ready to orbit. For frames it turns, and calls `step(seconds)`. */
export function createStage(settings) {
  const { target, radius } = bench.params.camera;
  const renderer = new WebGLRenderer({ canvas: view, antialias: true, alpha: true, ...settings });
  renderer.debug.checkShaderErrors = false;
  renderer.setSize(innerWidth, innerHeight);

  const scene = new Scene();
  const camera = new PerspectiveCamera(bench.params.fieldOfView, innerWidth / innerHeight, radius / 10, radius * 10);
  const controls = new OrbitControls(camera, view);
  controls.target.fromArray(target);
  camera.position.fromArray(eyeOf(0));
  controls.update();

  const stage = { renderer, scene, camera, draw: () => renderer.render(scene, camera) };
  controls.addEventListener('change', () => stage.draw());
  bench.move = () =>
    bench.animate((seconds) => {
      camera.position.fromArray(eyeOf(seconds));
      camera.lookAt(controls.target);
      stage.step?.(seconds);
      stage.draw();
    });
  return stage;
}

/** Shows the promised object. The context and the light are made while the file downloads. */
export async function show(loading, { light = lamps, setUp, ...settings } = {}) {
  const stage = createStage(settings);
  [stage.model] = await Promise.all([loading, light(stage)]);
  stage.scene.add(stage.model);
  setUp?.(stage);
  stage.draw();
  bench.ready();
  return stage;
}
