import { ourView, threePage } from '../harness/contenders.js';
import { FRAMES, LOAD } from '../harness/measures.js';
import { atTwoSizes } from './sizes.js';

const camera = { target: [0, 0.5, 0], radius: 22, theta: 25, phi: 62 };
const sun = [-4, 7, 3];
const AMBIENT = 0.3;
const GLOW = 5;
const SEGMENTS = 32;
const TURN_DEG_PER_S = 40;

/** A grid of boxes and balls on a floor. Every fifth glows. More of them are smaller, on the same ground. */
function thingsFor(count) {
  const side = Math.ceil(Math.sqrt(count));
  const size = 7 / side;
  const along = (step) => (step - (side - 1) / 2) * 1.8 * size;
  return Array.from({ length: count }, (_, index) => ({
    shape: index % 2 ? 'sphere' : 'box',
    position: [along(index % side), size / 2, along(Math.floor(index / side))],
    size,
    color: `hsl(${index * 47}, 70%, 60%)`,
    glows: index % 5 === 1,
  }));
}

const markupOf = (things) => `
  <gl-light position="${sun.join(' ')}" shadow></gl-light>
  <gl-light type="ambient" intensity="${AMBIENT * 2}"></gl-light>
  <gl-mesh shape="plane" scale="100" color="#999" roughness="0.5"></gl-mesh>
  <gl-group id="group">${things
    .map(
      ({ shape, position, size, color, glows }) =>
        `<gl-mesh shape="${shape}" position="${position.join(' ')}" scale="${size}" color="${color}" roughness="0.5"
          ${shape === 'sphere' ? `subdivisions="${SEGMENTS}"` : ''}
          ${glows ? `emissive="${color}" emissive-intensity="${GLOW}"` : ''}></gl-mesh>`,
    )
    .join('')}</gl-group>`;

const row = (title, { bloom, moving, count = 49 }) => ({
  title,
  ours: ourView('gl-scene', {
    attributes: `environment-image="none" bloom="${bloom}"`,
    children: markupOf(thingsFor(count)),
    camera,
    move: moving ? `group.spin = '0 ${TURN_DEG_PER_S} 0'` : '',
  }),
  peers: [
    threePage('three-light.js', {
      ...{ camera, sun, things: thingsFor(count), bloom, ambient: AMBIENT, glow: GLOW, segments: SEGMENTS },
      turn: moving ? TURN_DEG_PER_S : 0,
    }),
  ],
  compare: 'picture',
  targets: FRAMES,
});

export default [
  {
    ...row('Shadows and bloom: load and orbit 49 still shapes', { bloom: 0.5 }),
    classic: true,
    targets: { ...LOAD, ...FRAMES },
  },
  ...atTwoSizes(49, (count) => row(`Shadows and bloom, ${count} moving shapes`, { bloom: 0.5, moving: true, count })),
  row('Shadows alone, 49 moving shapes', { bloom: 0, moving: true }),
];
