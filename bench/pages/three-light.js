/* global bench, view */
import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';

/** The strength at which its glow is about as bright as ours at 1. */
const BLOOM_SCALE = 0.16;
const {
  camera: start,
  fieldOfView,
  sun,
  things,
  bloom,
  ambient,
  glow,
  segments,
  turn,
  degreesPerSecond,
} = bench.params;
const { degToRad } = THREE.MathUtils;

// With bloom, it is the composer's target that is multisampled.
const renderer = new THREE.WebGLRenderer({ canvas: view, antialias: !bloom, alpha: true });
renderer.debug.checkShaderErrors = false;
renderer.setSize(innerWidth, innerHeight);
renderer.toneMapping = THREE.NeutralToneMapping;
// Like ours, its map is drawn once unless things move.
Object.assign(renderer.shadowMap, { enabled: true, autoUpdate: !!turn, needsUpdate: true });

const light = new THREE.DirectionalLight(0xffffff, Math.PI);
light.position.fromArray(sun).multiplyScalar(2);
light.castShadow = true;
Object.assign(light.shadow, { radius: 2, normalBias: 0.04 });
light.shadow.mapSize.set(1024, 1024);
Object.assign(light.shadow.camera, { left: -9, right: 9, top: 9, bottom: -9, far: 40 });

const material = (terms) => new THREE.MeshStandardMaterial({ roughness: 0.5, ...terms });
const floor = new THREE.Mesh(new THREE.PlaneGeometry(100, 100).rotateX(-Math.PI / 2), material({ color: '#999' }));
floor.receiveShadow = true;
// Drawn last, so that what it hides is not shaded.
floor.renderOrder = 1;
const shapes = { box: new THREE.BoxGeometry(), sphere: new THREE.SphereGeometry(0.5, segments, segments / 2) };
const group = new THREE.Group();
for (const { shape, position, size, color, glows } of things) {
  const mesh = new THREE.Mesh(shapes[shape], material({ color, emissive: glows ? color : 0, emissiveIntensity: glow }));
  mesh.position.fromArray(position);
  mesh.scale.setScalar(size);
  mesh.castShadow = mesh.receiveShadow = true;
  group.add(mesh);
}
const scene = new THREE.Scene().add(light, new THREE.AmbientLight(0xffffff, ambient * Math.PI), floor, group);
const camera = new THREE.PerspectiveCamera(fieldOfView, innerWidth / innerHeight, 1, 200);
const target = new THREE.Vector3().fromArray(start.target);

function createComposer() {
  const size = new THREE.Vector2(innerWidth, innerHeight);
  const buffer = new THREE.WebGLRenderTarget(size.x, size.y, { type: THREE.HalfFloatType, samples: 4 });
  const composer = new EffectComposer(renderer, buffer);
  composer.addPass(new RenderPass(scene, camera));
  composer.addPass(new UnrealBloomPass(size, bloom * BLOOM_SCALE, 0.3, 1));
  composer.addPass(new OutputPass());
  return composer;
}
const composer = bloom ? createComposer() : undefined;

function draw(seconds) {
  const theta = degToRad(start.theta + degreesPerSecond * seconds);
  camera.position.setFromSphericalCoords(start.radius, degToRad(start.phi), theta).add(target);
  camera.lookAt(target);
  group.rotation.y = degToRad(turn * seconds);
  if (composer) composer.render();
  else renderer.render(scene, camera);
}

draw(0);
bench.move = () => renderer.setAnimationLoop((now) => draw(now / 1000));
bench.ready();
