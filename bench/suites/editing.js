// What a page does to a model that is on show.
import { modelViewer, ourViewer, threePage } from '../harness/contenders.js';
import { FRAMES } from '../harness/measures.js';
import { tinyParts } from '../inputs/crowds.js';
import { ring100k, ring1k, ring1m, ringCamera, ringPoint } from '../inputs/ring.js';
import { swing } from '../pages/swing.js';
import { atTwoSizes } from './sizes.js';

/** All over the ring, and a little off its surface. */
function hotspots(markupAt) {
  const spots = Array.from({ length: 100 }, (_, index) => {
    const [u, v] = [index / 100, (index * 0.618) % 1];
    const point = ringPoint(u, v);
    const core = [Math.cos(2 * Math.PI * u), Math.sin(2 * Math.PI * u), 0];
    const outward = point.map((term, axis) => term - core[axis]);
    return markupAt(index, point.map((term, axis) => term + outward[axis] / 20).join(' '), outward.join(' '));
  });
  return {
    children: spots.join(''),
    setUp: `const spots = view.querySelectorAll('.spot');
      bench.toggle = (on) => spots.forEach((spot) => (on ? spot.isConnected || view.append(spot) : spot.remove()))`,
  };
}

const DOT =
  'class="spot" style="width: 12px; height: 12px; min-width: 0; min-height: 0; padding: 0; border: 0; background: white"';
const ourSpot = (_, position) => `<gl-hotspot ${DOT} position="${position}"></gl-hotspot>`;
const theirSpot = (index, position, normal) =>
  `<button ${DOT} slot="hotspot-${index}" data-position="${position}" data-normal="${normal}"
    data-visibility-attribute="visible"></button>`;

/** Our page with a still camera, which runs `statement` for each frame with `share` going up and down. */
const sliding = ({ src, camera }, settings, statement) =>
  ourViewer(src, camera, {
    ...settings,
    orbit: false,
    move: `bench.animate((seconds) => { const share = (${swing})(seconds); ${statement} })`,
  });

const SLIDING = { ...FRAMES, uploads: { atMost: 0 } };

const sections = atTwoSizes(100_000, (triangles, words) => {
  const model = { src: (triangles === 1e6 ? ring1m : ring100k).glb, camera: ringCamera };
  return {
    title: `Move a section through ${words} triangles`,
    ours: sliding(model, { attributes: 'section="1 0 0 0"' }, 'view.section = `1 0 0 ${2 * share - 1}`'),
    peers: [threePage('three-section.js', model)],
    targets: SLIDING,
  };
});

const parts = tinyParts(1000);
const fromAfar = { ...parts, camera: { ...parts.camera, radius: 2 * parts.camera.radius } };
const exploded = { attributes: 'explode="0.5"' };
const PAINT = 'Paint 0';

const [placeholder, next] = [ring1k.stl, ring100k.stl];

/** Replaces the model by `statement`, after `before`, which is not timed. */
const swapping = (variant, statement, before = '') => ({
  ...ourViewer(placeholder, ringCamera, {
    setUp: `bench.first = async () => {
      ${before};
      return bench.timeToPicture(async () => {
        ${statement};
        await view.drawComplete;
        return view.model.triangles + ' triangles';
      });
    }`,
  }),
  variant,
});

export default [
  {
    title: 'Orbit 1M triangles with 100 hotspots',
    heavy: true,
    ours: ourViewer(ring1m.glb, ringCamera, hotspots(ourSpot)),
    peers: [modelViewer(ring1m.glb, ringCamera, hotspots(theirSpot))],
    targets: { addedScript: { atMost: 2 } },
  },
  ...sections,
  {
    title: 'Explode 1,000 parts, by property',
    ours: [
      sliding(fromAfar, exploded, 'view.explode = share'),
      { ...sliding(fromAfar, exploded, "view.setAttribute('explode', share)"), variant: 'by attribute' },
    ],
    peers: [threePage('three-explode.js', { ...fromAfar, reach: 1 })],
    targets: SLIDING,
  },
  {
    title: 'Recolour one material of 1,000 parts',
    ours: sliding(
      parts,
      { children: `<gl-material id="paint" name="${PAINT}"></gl-material>` },
      'paint.color = `rgb(0, 160, ${Math.round(255 * share)})`',
    ),
    peers: [threePage('three-recolor.js', { ...parts, material: PAINT })],
    targets: SLIDING,
  },
  {
    title: 'Swap in 100,000 triangles of STL, by attribute',
    ours: [
      swapping(undefined, `view.setAttribute('src', '${next}')`),
      swapping('by property', `view.src = '${next}'`),
      swapping(
        'by open()',
        'await view.open([file])',
        `const file = new File([await (await fetch('${next}')).blob()], 'ring.stl')`,
      ),
    ],
    peers: [threePage('three-swap.js', { src: placeholder, next, camera: ringCamera })],
    targets: { firstTime: {} },
  },
];
