/* global bench, view */
import { DataTexture, LinearFilter, MeshBasicMaterial, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import {
  ApplyForce,
  BatchedRenderer,
  ColorOverLife,
  Gradient,
  ConstantValue,
  IntervalValue,
  ParticleSystem,
  SphereEmitter,
  Vector3,
} from 'three.quarks';

const {
  count,
  life,
  speed,
  size,
  gravity,
  colors,
  camera: { radius },
  fieldOfView,
} = bench.params;
const SPRITE_PIXELS = 32;

/** The falloff of our `soft` shape. */
function softSprite() {
  const texels = new Uint8Array(SPRITE_PIXELS ** 2 * 4).fill(255);
  for (let i = 0; i < SPRITE_PIXELS ** 2; i++) {
    const [x, y] = [i % SPRITE_PIXELS, Math.floor(i / SPRITE_PIXELS)].map((at) => ((at + 0.5) / SPRITE_PIXELS) * 2 - 1);
    texels[i * 4 + 3] = 255 * Math.max(1 - x * x - y * y, 0) ** 2;
  }
  const texture = new DataTexture(texels, SPRITE_PIXELS, SPRITE_PIXELS);
  return Object.assign(texture, { minFilter: LinearFilter, magFilter: LinearFilter, needsUpdate: true });
}

const renderer = new WebGLRenderer({ canvas: view, alpha: true, depth: false });
renderer.debug.checkShaderErrors = false;
renderer.setSize(innerWidth, innerHeight);
const camera = new PerspectiveCamera(fieldOfView, innerWidth / innerHeight, radius / 10, radius * 10);
camera.position.z = radius;

const system = new ParticleSystem({
  duration: life,
  looping: true,
  worldSpace: true,
  shape: new SphereEmitter({ radius: 1e-4 }),
  startLife: new ConstantValue(life),
  startSpeed: new IntervalValue(...speed),
  startSize: new ConstantValue(size),
  emissionOverTime: new ConstantValue(count / life),
  material: new MeshBasicMaterial({ map: softSprite(), transparent: true, depthWrite: false }),
  behaviors: [
    new ColorOverLife(new Gradient(colors.map((color, at) => [new Vector3(...color), at]))),
    new ApplyForce(new Vector3(0, -1, 0), new ConstantValue(gravity)),
  ],
});
const batches = new BatchedRenderer();
const scene = new Scene().add(batches, system.emitter);
batches.addSystem(system);

// Fills it in the longest steps that it takes, which is quicker than its own `prewarm`.
const LONGEST_STEP_SECONDS = 0.1;
for (let time = 0; time < life - 1e-6; time += LONGEST_STEP_SECONDS) batches.update(LONGEST_STEP_SECONDS);
renderer.render(scene, camera);

bench.move = () => {
  let last;
  renderer.setAnimationLoop((now) => {
    batches.update((now - (last ?? now)) / 1000);
    last = now;
    renderer.render(scene, camera);
  });
};
bench.ready();
