// three.js's ocean example, without its cube. Its normal map is made here, at the example's size.
/* global bench, view */
import {
  ACESFilmicToneMapping,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  MathUtils,
  PerspectiveCamera,
  PlaneGeometry,
  RepeatWrapping,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import { Sky } from 'three/addons/objects/Sky.js';
import { Water } from 'three/addons/objects/Water.js';

const SIZE = 1024;

function normalMap() {
  const texels = new Uint8ClampedArray(SIZE * SIZE * 4).fill(255);
  const slopes = new Float32Array(SIZE * SIZE * 2);
  const sines = Float32Array.from({ length: SIZE }, (_, step) => Math.sin((2 * Math.PI * step) / SIZE));
  for (let wave = 0; wave < 48; wave++) {
    const [cycles, heading] = [3 * 1.075 ** wave, wave * 2.4];
    const [x, y] = [Math.round(cycles * Math.cos(heading)), Math.round(cycles * Math.sin(heading))];
    for (let at = 0; at < SIZE * SIZE; at++) {
      const slope = (7 * sines[(x * at + y * (at >> 10) + wave * 97) & (SIZE - 1)]) / cycles;
      slopes[at * 2] += slope * x;
      slopes[at * 2 + 1] += slope * y;
    }
  }
  slopes.forEach((slope, at) => (texels[(at >> 1) * 4 + (at & 1)] = 128 + slope));
  const settings = { minFilter: LinearMipmapLinearFilter, magFilter: LinearFilter, generateMipmaps: true };
  const wrapping = { wrapS: RepeatWrapping, wrapT: RepeatWrapping, needsUpdate: true };
  return Object.assign(new DataTexture(new Uint8Array(texels.buffer), SIZE, SIZE), settings, wrapping);
}

const { sun, eye, fieldOfView } = bench.params;
const renderer = new WebGLRenderer({ canvas: view, antialias: true });
renderer.setSize(innerWidth, innerHeight);
Object.assign(renderer, { toneMapping: ACESFilmicToneMapping, toneMappingExposure: 0.4 });

const sunDirection = new Vector3().setFromSphericalCoords(
  1,
  MathUtils.degToRad(90 - sun[1]),
  MathUtils.degToRad(sun[0]),
);
const water = new Water(new PlaneGeometry(10_000, 10_000), {
  waterNormals: normalMap(),
  sunDirection,
  waterColor: 0x001e0f,
  distortionScale: 3.7,
});
water.rotation.x = -Math.PI / 2;
const sky = new Sky();
sky.scale.setScalar(10_000);
sky.material.uniforms.sunPosition.value.copy(sunDirection);

const scene = new Scene().add(water, sky);
const camera = new PerspectiveCamera(fieldOfView, innerWidth / innerHeight, 1, 20_000);
camera.position.fromArray(eye);
camera.lookAt(0, 0, 0);

function draw(ms) {
  water.material.uniforms.time.value = ms / 1000;
  renderer.render(scene, camera);
}
draw(0);
bench.move = () => renderer.setAnimationLoop(draw);
bench.ready();
