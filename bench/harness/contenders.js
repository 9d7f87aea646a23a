// A contender is a page: `{ name, head?, body?, script?, params? }`. `script` names a file of `bench/pages`, which
// finds `params` in `bench.params`. The element with the id `view` fills the window.
import { options } from './options.js';

export const FIELD_OF_VIEW_DEG = 30;
/** About a turn in a sample, so that both sides see the model from all round. */
export const ORBIT_DEG_PER_S = 240;

/** A camera is `{ target, theta, phi, radius }`, which `<model-viewer>` and our views take in the same words. */
const cameraAttributes = ({ target, theta, phi, radius }) =>
  `camera-target="${target.map((x) => `${x}m`).join(' ')}" camera-orbit="${theta}deg ${phi}deg ${radius}m"
   min-camera-orbit="auto auto ${radius / 10}m" max-camera-orbit="auto auto ${radius * 10}m"
   field-of-view="${FIELD_OF_VIEW_DEG}deg"`;

/** One of our views. A `frame` row turns it if it has `orbit`, and runs `move`, a statement on the element `view`. */
export function ourView(tag, { attributes = '', children = '', camera, orbit = true, move = '' }) {
  return {
    name: 'gl-elements',
    head: options.classic
      ? '<script src="/dist/gl-elements.min.js"></script>'
      : `<script type="module" src="/dist/browser/${tag}.js"></script>`,
    body: `<${tag} id="view" pixel-ratio="1" hud="none" loading="eager" ${camera ? cameraAttributes(camera) : ''}
        ${attributes}>${children}</${tag}>
      <script type="module">
        await view.drawComplete;
        bench.move = () => { ${orbit ? `view.autoRotate = ${ORBIT_DEG_PER_S};` : ''} ${move} };
        bench.ready();
      </script>`,
  };
}

export function modelViewer({ attributes, camera, move = '' }) {
  return {
    name: 'model-viewer',
    head: '<script type="module" src="/bench/node_modules/@google/model-viewer/dist/model-viewer.min.js"></script>',
    body: `<model-viewer id="view" loading="eager" camera-controls interaction-prompt="none" auto-rotate-delay="0"
        rotation-per-second="${ORBIT_DEG_PER_S}deg" ${cameraAttributes(camera)} ${attributes}>
        <div slot="progress-bar"></div>
      </model-viewer>
      <script type="module">
        view.constructor.minimumRenderScale = 1;
        bench.move = () => { view.autoRotate = true; ${move} };
        view.addEventListener('load', bench.ready);
      </script>`,
  };
}

export const threePage = (script, params) => ({
  name: 'three.js',
  body: '<canvas id="view"></canvas>',
  script,
  params: { fieldOfView: FIELD_OF_VIEW_DEG, ...params },
});

/** The least that any WebGL page can take. */
export const oneTriangle = { name: 'one triangle', body: '<canvas id="view"></canvas>', script: 'triangle.js' };
