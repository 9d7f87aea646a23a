import { modelViewer, oneTriangle, ourView, threePage } from '../harness/contenders.js';
import { corpusFile, demoFile, peerFile } from '../harness/inputs.js';
import { FRAMES, LOAD } from '../harness/measures.js';

/** `<gl-skybox>`'s own field of view, and the same from side to side of a 4:3 window, as Pannellum takes it. */
const FIELD_OF_VIEW_DEG = 70;
const ACROSS_DEG = (Math.atan((4 / 3) * Math.tan((FIELD_OF_VIEW_DEG * Math.PI) / 360)) * 360) / Math.PI;

const photo = corpusFile('env/pannellum/examplepano.jpg');
const large = corpusFile('env/gainmap-js/qwantani_puresky_8k.jpg');
const hdr = corpusFile('env/drei-assets/venice_sunset_1k.hdr');
const faces = ['posx', 'negx', 'posy', 'negy', 'posz', 'negz'].map((face) => demoFile(`skies/${face}.jpg`));
const box = corpusFile('gltf/khronos/Box/glTF-Binary/Box.glb');

const sky = { edgeless: true, compare: 'picture' };

/** `<model-viewer>` shows no sky without a model, so it has a box of 2 KB behind its camera. */
function besideModelViewer(title, file) {
  const camera = { target: [10, 0, 0], theta: -90, phi: 90, radius: 1 };
  // It would tone-map an ordinary photograph too.
  const toneMapping = file === hdr ? '' : 'tone-mapping="none"';
  return {
    ...sky,
    title,
    ours: ourView('gl-skybox', { attributes: `src="${file}"`, camera }),
    peers: [modelViewer(box, camera, { attributes: `skybox-image="${file}" ${toneMapping}` })],
    targets: LOAD,
  };
}

function besidePannellum(title, urls) {
  const cube = urls.length > 1;
  // Its faces go front, right, back, left, up, down.
  const source = cube
    ? { type: 'cubemap', cubeMap: [4, 0, 5, 1, 2, 3].map((face) => urls[face]) }
    : { panorama: urls[0] };
  const settings = { ...source, autoLoad: true, showControls: false, hfov: ACROSS_DEG };
  const pannellum = {
    name: 'Pannellum',
    head: `<link rel="stylesheet" href="${peerFile('pannellum/build/pannellum.css')}" />
      <script src="${peerFile('pannellum/build/pannellum.js')}"></script>`,
    body: `<div id="view"></div>
      <script>pannellum.viewer('view', ${JSON.stringify(settings)}).on('load', bench.ready).on('error', bench.fail)</script>`,
  };
  return {
    ...sky,
    title,
    ours: ourView('gl-skybox', { attributes: `${cube ? 'faces' : 'src'}="${urls.join(' ')}"` }),
    peers: [pannellum],
    floor: oneTriangle,
    targets: LOAD,
  };
}

const day = {
  heading: 70,
  elevation: 12,
  clouds: 0.4,
  pitch: 22,
  fieldOfView: FIELD_OF_VIEW_DEG,
  degreesPerSecond: 240,
};

export default [
  {
    title: 'Load a sky with clouds, and turn under it',
    ours: ourView('gl-skybox', { attributes: `sun="${day.heading} ${day.elevation}" clouds="${day.clouds}"` }),
    peers: [threePage('three-sky.js', day)],
    targets: { ...LOAD, ...FRAMES },
  },
  besideModelViewer('Show a 4K panorama', photo),
  besideModelViewer('Show a 1K HDR panorama', hdr),
  { ...besidePannellum('Look around a 4K panorama', [photo]), classic: true },
  besidePannellum('Look around an 8K panorama', [large]),
  besidePannellum('Look around six faces', faces),
];
