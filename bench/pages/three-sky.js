/* global bench, view */
import { ACESFilmicToneMapping, MathUtils, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { Sky } from 'three/addons/objects/Sky.js';

const { heading, elevation, clouds, pitch, fieldOfView, degreesPerSecond } = bench.params;
const renderer = new WebGLRenderer({ canvas: view });
renderer.debug.checkShaderErrors = false;
renderer.toneMapping = ACESFilmicToneMapping;
renderer.toneMappingExposure = 0.5;
renderer.setSize(innerWidth, innerHeight);

const sky = new Sky();
sky.scale.setScalar(1000);
const { uniforms } = sky.material;
uniforms.cloudCoverage.value = clouds;
uniforms.sunPosition.value.setFromSphericalCoords(1, MathUtils.degToRad(90 - elevation), MathUtils.degToRad(heading));
const scene = new Scene().add(sky);
const camera = new PerspectiveCamera(fieldOfView, innerWidth / innerHeight, 1, 2000);

function draw(ms) {
  camera.rotation.set(MathUtils.degToRad(pitch), MathUtils.degToRad((degreesPerSecond * ms) / 1000 - 90), 0, 'YXZ');
  renderer.render(scene, camera);
}

draw(0);
bench.move = () => renderer.setAnimationLoop(draw);
bench.ready();
