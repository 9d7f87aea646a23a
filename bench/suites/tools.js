import { FIELD_OF_VIEW_DEG, modelViewer, ourView, ourViewer, threePage } from '../harness/contenders.js';
import { demoFile } from '../harness/inputs.js';
import { FRAMES } from '../harness/measures.js';
import { HEIGHT, WIDTH } from '../harness/page.js';
import { terrain, tinyParts } from '../inputs/crowds.js';
import { ring100k, ring1m, ringCamera } from '../inputs/ring.js';
import { atTwoSizes } from './sizes.js';

const picking = atTwoSizes(100_000, (triangles, words) => {
  const model = { src: (triangles === 1e6 ? ring1m : ring100k).glb, camera: ringCamera };
  return {
    title: `Pick on ${words} triangles`,
    ours: { ...ourViewer(model.src, ringCamera), script: 'our-pick.js' },
    peers: [threePage('three-pick.js', model), threePage('three-pick-bvh.js', model, 'three-mesh-bvh')],
    targets: { firstTime: {}, time: { atMost: 1 } },
  };
});

const walker = { eyeHeight: 1.8, speed: 5, legSeconds: 3 };
/** Holds W and S by turns. */
const WALK = `
  const surface = view.shadowRoot.querySelector('[tabindex]') ?? view;
  const press = (type, code) => surface.dispatchEvent(new KeyboardEvent(type, { code, key: code.at(-1) }));
  let held;
  bench.animate((seconds) => {
    const code = Math.floor(seconds / ${walker.legSeconds}) % 2 ? 'KeyS' : 'KeyW';
    if (code === held) return;
    press('keydown', code);
    if (held) press('keyup', held);
    held = code;
  });`;

const walking = atTwoSizes(20_000, (triangles, words) => {
  const src = terrain(Math.round(Math.sqrt(triangles / 2)));
  const camera = { target: [0, walker.eyeHeight, -10], theta: 0, phi: 90, radius: 10 };
  return {
    title: `Walk over ${words} triangles`,
    ours: ourView('gl-scene', {
      attributes: `camera-controls="walk" camera-position="0 ${walker.eyeHeight} 0" camera-target="${camera.target}"
        field-of-view="${FIELD_OF_VIEW_DEG}"`,
      children: `<gl-model src="${src}"></gl-model>`,
      orbit: false,
      move: WALK,
    }),
    peers: [threePage('three-walk.js', { ...walker, src, camera }, 'three-mesh-bvh')],
    targets: FRAMES,
  };
});

const gyroscope = {
  src: demoFile('gyroscope.glb'),
  camera: { target: [0, 0.16, 0], theta: 25, phi: 70, radius: 0.75 },
};

function snapshot(width, height) {
  const withTask = (page) => ({ ...page, script: 'view-blob.js', params: { width, height } });
  const { src, camera } = gyroscope;
  // `<model-viewer>` gives only the size on screen.
  const others = width === WIDTH ? [withTask(modelViewer(src, camera))] : [];
  return {
    title: `toBlob() at ${width} × ${height}`,
    ours: withTask(ourViewer(src, camera)),
    peers: [threePage('three-blob.js', { ...gyroscope, width, height }), ...others],
    targets: { time: {} },
  };
}
/** At the size on screen we encode the picture that is there, so growth is measured from another. */
const smallSnapshot = snapshot(640, 480);

const parts = tinyParts(1000);
const map = { pixels: 160, height: 40 };

export default [
  ...picking,
  ...walking,
  snapshot(WIDTH, HEIGHT),
  smallSnapshot,
  { ...snapshot(2024, 1518), tenTimes: smallSnapshot.title },
  {
    title: 'Orbit 1,000 parts, with a second camera in the HUD',
    ours: ourView('gl-scene', {
      camera: parts.camera,
      children: `<gl-model src="${parts.src}"></gl-model>
        <gl-hud placement="top-left" style="position: fixed; inset: 0 auto auto 0; margin: 0; padding: 0; --gl-hud-background: none">
          <gl-camera position="0 ${map.height} 0" up="0 0 -1" field-of-view="${FIELD_OF_VIEW_DEG}"></gl-camera>
        </gl-hud>`,
    }),
    peers: [threePage('three-map.js', { ...parts, ...map })],
    targets: FRAMES,
  },
];
