import { oneTriangle, ourView, threePage } from '../harness/contenders.js';
import { FRAMES, LOAD } from '../harness/measures.js';

const camera = { target: [0, 0, 0], theta: 0, phi: 90, radius: 10 };

/** Still until it is measured, as the peer is. */
const particles = (attributes, camera) =>
  ourView('gl-particles', { attributes: `paused ${attributes}`, camera, orbit: false, move: 'view.paused = false;' });

/** A ball of soft particles that fly out from a point, fall, and go from yellow to cyan. A metre is 112 pixels. */
function ball(count, size) {
  const params = {
    count,
    size,
    life: 1,
    speed: [0.5, 2.4],
    gravity: 0.5,
    colors: [
      [1, 1, 0],
      [0, 1, 1],
    ],
    camera,
  };
  const attributes = `count="${count}" size="${size}" life="${params.life}" speed="${params.speed}"
    gravity="${params.gravity}" colors="${params.colors.map((color) => `color(srgb ${color.join(' ')})`)}"`;
  return {
    ours: particles(attributes, camera),
    peers: [threePage('quarks.js', params, 'three.quarks')],
    compare: 'coverage',
  };
}

/** Its dots have a wider soft edge, so ours are made larger until they cover as many pixels. */
const EDGE_PIXELS = 0.4;
const DOTS = { count: 10_000, pixels: 4 };
const usual = 'Start and draw 100,000 particles';

export default [
  {
    title: 'Start and draw 2,000 large particles',
    ...ball(2000, 0.3),
    classic: true,
    floor: oneTriangle,
    targets: { ...LOAD, ...FRAMES, uploads: {} },
  },
  {
    title: usual,
    ...ball(100_000, 0.03),
    targets: { ...LOAD, script: { atMost: 25 }, ...FRAMES, frame: { times: 10 } },
  },
  {
    title: 'Start and draw 1M particles',
    ...ball(1_000_000, 0.015),
    peers: [],
    tenTimes: usual,
    heavy: true,
    targets: { picture: {}, memory: {}, gpuMemory: {}, frame: {}, frameScript: { atMost: 0.5 } },
  },
  {
    title: 'Draw 10,000 dots behind a page',
    ours: particles(
      `emitter="view" count="${DOTS.count}" size="${DOTS.pixels + EDGE_PIXELS}px" shape="round" colors="white" life="10" speed="0.05"`,
    ),
    peers: [{ name: 'tsParticles', body: '<div id="view"></div>', script: 'tsparticles.js', params: DOTS }],
    compare: 'coverage',
    targets: FRAMES,
  },
];
