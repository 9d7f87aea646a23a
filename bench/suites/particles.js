import { oneTriangle, ourView, threePage } from '../harness/contenders.js';
import { sameCoverage } from '../harness/pictures.js';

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
    peers: [{ ...threePage('quarks.js', params), name: 'three.quarks' }],
    compare: sameCoverage,
  };
}

/** Its dots have a wider soft edge, so ours are made larger until they cover as many pixels. */
const EDGE_PIXELS = 0.4;
const DOTS = { count: 10_000, pixels: 4 };

export default [
  {
    title: 'Draw 100,000 particles',
    measure: 'frame',
    ...ball(100_000, 0.03),
    targets: { frame: { times: 10 }, frameScript: {} },
  },
  {
    title: 'Draw 2,000 large particles',
    measure: 'frame',
    ...ball(2000, 0.3),
    targets: { frame: { times: 2 }, frameScript: {} },
  },
  {
    title: 'Draw 1,000,000 particles',
    measure: 'frame',
    ...ball(1_000_000, 0.015),
    peers: [],
    targets: { frameScript: { atMost: 0.5 }, frame: {} },
  },
  {
    title: 'Start 100,000 particles',
    measure: 'load',
    ...ball(100_000, 0.03),
    targets: { picture: { times: 2 }, script: { atMost: 25 } },
  },
  {
    title: 'Start 2,000 particles',
    measure: 'load',
    ...ball(2000, 0.1),
    floor: oneTriangle,
    targets: { picture: { times: 2 } },
  },
  {
    title: 'Draw 10,000 dots behind a page',
    measure: 'frame',
    ours: particles(
      `emitter="view" count="${DOTS.count}" size="${DOTS.pixels + EDGE_PIXELS}px" shape="round" colors="white" life="10" speed="0.05"`,
    ),
    peers: [{ name: 'tsParticles', body: '<div id="view"></div>', script: 'tsparticles.js', params: DOTS }],
    compare: sameCoverage,
    targets: { frame: { times: 2 }, frameScript: {} },
  },
];
