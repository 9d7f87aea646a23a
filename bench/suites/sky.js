import { ourView } from '../harness/contenders.js';
import { corpusFile } from '../harness/inputs.js';
import { samePicture } from '../harness/pictures.js';

const FIELD_OF_VIEW_DEG = 45;
/** Pannellum takes the angle from side to side, here of a 4:3 window. */
const ACROSS_DEG = (Math.atan((4 / 3) * Math.tan((FIELD_OF_VIEW_DEG * Math.PI) / 360)) * 360) / Math.PI;
const FACES = ['posx', 'negx', 'posy', 'negy', 'posz', 'negz'];

const ours = (attributes) => ourView('gl-skybox', { attributes: `${attributes} field-of-view="${FIELD_OF_VIEW_DEG}"` });

/** With no model it fires no `load`, so the picture is the frame after its sky has changed. */
const modelViewer = (url) => ({
  name: 'model-viewer',
  head: '<script type="module" src="/bench/node_modules/@google/model-viewer/dist/model-viewer.min.js"></script>',
  body: `<model-viewer id="view" loading="eager" camera-controls interaction-prompt="none" skybox-image="${url}"
      camera-orbit="-90deg 90deg 1m" field-of-view="${FIELD_OF_VIEW_DEG}deg" max-field-of-view="${FIELD_OF_VIEW_DEG}deg">
      <div slot="progress-bar"></div>
    </model-viewer>
    <script type="module">
      view.constructor.minimumRenderScale = 1;
      view.addEventListener('environment-change', () => requestAnimationFrame(() => requestAnimationFrame(bench.ready)));
    </script>`,
});

const pannellum = (source) => ({
  name: 'Pannellum',
  head: `<link rel="stylesheet" href="/bench/node_modules/pannellum/build/pannellum.css" />
    <script src="/bench/node_modules/pannellum/build/pannellum.js"></script>`,
  body: `<div id="view"></div>
    <script>
      const settings = ${JSON.stringify({ ...source, autoLoad: true, showControls: false, hfov: ACROSS_DEG })};
      pannellum.viewer('view', settings).on('load', bench.ready).on('error', bench.fail);
    </script>`,
});

const row = (title, inputs, attributes, peer, times) => ({
  title,
  measure: 'load',
  inputs,
  ours: ours(attributes),
  peers: [peer],
  // A sky has no edges to smooth.
  edgeless: true,
  compare: samePicture,
  targets: { picture: { times } },
});

const photo = corpusFile('env/pannellum/examplepano.jpg');
const large = corpusFile('env/gainmap-js/qwantani_puresky_8k.jpg');
const hdr = corpusFile('env/drei-assets/venice_sunset_1k.hdr');
const faces = FACES.map((face) => corpusFile(`env/humus-cubemaps/park/${face}.jpg`));
const urls = faces.map(({ url }) => url);
// Front, right, back, left, up, down.
const cubeMap = [4, 0, 5, 1, 2, 3].map((face) => urls[face]);

export default [
  row('Show a 4K panorama', [photo], `src="${photo.url}"`, modelViewer(photo.url), 2),
  row('Show a 1K HDR panorama', [hdr], `src="${hdr.url}"`, modelViewer(hdr.url), 2),
  row('Show a 4K panorama, beside Pannellum', [photo], `src="${photo.url}"`, pannellum({ panorama: photo.url }), 1),
  row('Show an 8K panorama, beside Pannellum', [large], `src="${large.url}"`, pannellum({ panorama: large.url }), 1),
  row(
    'Show six faces, beside Pannellum',
    faces,
    `faces="${urls.join(' ')}"`,
    pannellum({ type: 'cubemap', cubeMap }),
    1,
  ),
];
