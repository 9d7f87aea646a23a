import { cameraAttributes, modelViewerPage, modelViewerTag, ORBIT_DEG_PER_S, ourPage } from '../harness/contenders.js';
import { FRAMES, LOAD } from '../harness/measures.js';
import { product } from '../inputs/crowds.js';
import { ringCamera as camera } from '../inputs/ring.js';

const STYLE = `<style>
  body { display: grid; grid-template-columns: repeat(4, 200px); overflow: visible }
  html { scrollbar-width: none }
  body > [src], body > #view { display: block; width: 200px; height: 200px }
</style>`;

/** Twelve of the 48 are in sight at a time. */
function grid(page, tagWith, autoRotate) {
  const tags = Array.from({ length: 48 }, (_, index) => tagWith(`${index ? '' : 'id="view"'} src="${product(index)}"`));
  return { ...page(STYLE + tags.join('')), script: 'viewer-grid.js', params: { autoRotate } };
}

const ourTag = (attributes) =>
  `<gl-model-viewer pixel-ratio="1" hud="none" ${cameraAttributes(camera)} ${attributes}></gl-model-viewer>`;

export default [
  {
    title: '48 viewers: load, page down to the last, and scroll while they turn',
    ours: grid((body) => ourPage('gl-model-viewer', body), ourTag, ORBIT_DEG_PER_S),
    peers: [grid(modelViewerPage, (attributes) => modelViewerTag({ attributes, camera }), true)],
    targets: { ...LOAD, firstTime: {}, ...FRAMES },
  },
];
