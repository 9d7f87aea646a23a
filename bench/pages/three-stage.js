/* global bench, view */
import { DirectionalLight, HemisphereLight, MathUtils, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';

/** Shows the promised object, lit and ready to orbit. The context is made while the file downloads. */
export async function show(loading) {
  const { target, theta, phi, radius } = bench.params.camera;
  const renderer = new WebGLRenderer({ canvas: view, antialias: true, alpha: true });
  renderer.debug.checkShaderErrors = false;
  renderer.setSize(innerWidth, innerHeight);

  const camera = new PerspectiveCamera(bench.params.fieldOfView, innerWidth / innerHeight, radius / 10, radius * 10);
  const controls = new OrbitControls(camera, view);
  controls.target.fromArray(target);
  camera.position.setFromSphericalCoords(radius, MathUtils.degToRad(phi), MathUtils.degToRad(theta));
  camera.position.add(controls.target);
  controls.update();

  const sun = new DirectionalLight(0xffffff, 1.5);
  sun.position.set(1, 2, 3);
  const scene = new Scene().add(new HemisphereLight(0xffffff, 0x444444, 1.5), sun, await loading);
  const draw = () => renderer.render(scene, camera);
  controls.addEventListener('change', draw);
  draw();
  bench.ready();
  return { scene, camera };
}
