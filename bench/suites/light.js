import { ourView, threePage } from '../harness/contenders.js';
import { samePicture } from '../harness/pictures.js';

const camera = { target: [0, 0.5, 0], radius: 22, theta: 25, phi: 62 };
const sun = [-4, 7, 3];
const AMBIENT = 0.3;
const GLOW = 5;
const SEGMENTS = 32;
const TURN_DEG_PER_S = 40;

/** A grid of boxes and balls on a floor. Every fifth glows. */
const things = Array.from({ length: 49 }, (_, index) => ({
  shape: index % 2 ? 'sphere' : 'box',
  position: [((index % 7) - 3) * 1.8, 0.5, (Math.floor(index / 7) - 3) * 1.8],
  color: `hsl(${index * 47}, 70%, 60%)`,
  glows: index % 5 === 1,
}));

const children = `
  <gl-light position="${sun.join(' ')}" shadow></gl-light>
  <gl-light type="ambient" intensity="${AMBIENT * 2}"></gl-light>
  <gl-mesh shape="plane" scale="100" color="#999" roughness="0.5"></gl-mesh>
  <gl-group id="group">${things
    .map(
      ({ shape, position, color, glows }) =>
        `<gl-mesh shape="${shape}" position="${position.join(' ')}" color="${color}" roughness="0.5"
          ${shape === 'sphere' ? `subdivisions="${SEGMENTS}"` : ''}
          ${glows ? `emissive="${color}" emissive-intensity="${GLOW}"` : ''}></gl-mesh>`,
    )
    .join('')}</gl-group>`;

const row = (title, { bloom, moving }) => ({
  title,
  measure: 'frame',
  ours: ourView('gl-scene', {
    attributes: `environment-image="none" bloom="${bloom}"`,
    children,
    camera,
    move: moving ? `group.spin = '0 ${TURN_DEG_PER_S} 0'` : '',
  }),
  peers: [
    threePage('three-light.js', {
      ...{ camera, sun, things, bloom, ambient: AMBIENT, glow: GLOW, segments: SEGMENTS },
      turn: moving ? TURN_DEG_PER_S : 0,
    }),
  ],
  compare: samePicture,
  targets: { frame: { times: 2 }, frameScript: {} },
});

export default [
  row('Shadows and bloom, 49 still shapes', { bloom: 0.5 }),
  row('Shadows and bloom, 49 moving shapes', { bloom: 0.5, moving: true }),
  row('Shadows alone, 49 moving shapes', { bloom: 0, moving: true }),
];
