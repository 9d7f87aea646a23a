// A contender is a page: `{ name, head?, body?, script?, params? }`. `script` names a file of `bench/pages`, which
// finds `params` in `bench.params`. The element with the id `view` fills the window. Where a row has several pages of
// ours, all but the first have a `variant`, which says how they differ.
import { peerFile } from './inputs.js';

export const FIELD_OF_VIEW_DEG = 30;
/** About a turn in a sample, so that both sides see the model from all round. */
export const ORBIT_DEG_PER_S = 240;

/** A camera is `{ target, theta, phi, radius }`, which `<model-viewer>` and our views take in the same words. */
export const cameraAttributes = ({ target, theta, phi, radius }) =>
  `camera-target="${target.map((x) => `${x}m`).join(' ')}" camera-orbit="${theta}deg ${phi}deg ${radius}m"
   min-camera-orbit="auto auto ${radius / 10}m" max-camera-orbit="auto auto ${radius * 10}m"
   field-of-view="${FIELD_OF_VIEW_DEG}deg"`;

export const ourPage = (tag, body) => ({
  name: 'gl-elements',
  head: `<script type="module" src="../dist/browser/${tag}.js"></script>`,
  body,
});

const classic = (page) => ({
  ...page,
  variant: 'classic build',
  head: '<script src="../dist/gl-elements.min.js"></script>',
});

/** A row's pages of ours, with the first again on the classic script if the row or `always` asks for that. */
export const ourPagesOf = ({ ours, classic: wanted }, always) =>
  (wanted || always) && ours[0].head ? [...ours, classic(ours[0])] : ours;

/**
 * One of our views. For frames it turns if it has `orbit`, and runs `move`. That and `setUp`, which runs once the
 * picture is drawn, are statements on the element `view`.
 */
export const ourView = (tag, { attributes = '', children = '', camera, orbit = true, move = '', setUp = '' }) =>
  ourPage(
    tag,
    `<${tag} id="view" pixel-ratio="1" hud="none" loading="eager" ${camera ? cameraAttributes(camera) : ''}
      ${attributes}>${children}</${tag}>
    <script type="module">
      await view.drawComplete;
      bench.move = () => { ${orbit ? `view.autoRotate = ${ORBIT_DEG_PER_S};` : ''} ${move} };
      ${setUp};
      bench.ready();
    </script>`,
  );

export const ourViewer = (src, camera, { attributes = '', ...more } = {}) =>
  ourView('gl-model-viewer', { attributes: `src="${src}" ${attributes}`, camera, ...more });

export const modelViewerTag = ({ attributes, children = '', camera }) =>
  `<model-viewer camera-controls interaction-prompt="none" auto-rotate-delay="0"
    rotation-per-second="${ORBIT_DEG_PER_S}deg" ${cameraAttributes(camera)} ${attributes}>
    <div slot="progress-bar"></div>${children}
  </model-viewer>`;

export const modelViewerPage = (body) => ({
  name: 'model-viewer',
  head: `<script type="module" src="${peerFile('@google/model-viewer/dist/model-viewer.min.js')}"></script>
    <script type="module">customElements.get('model-viewer').minimumRenderScale = 1</script>`,
  body,
});

export const modelViewer = (src, camera, { attributes = '', children, move = '', setUp = '' } = {}) =>
  modelViewerPage(
    `${modelViewerTag({ attributes: `id="view" loading="eager" src="${src}" ${attributes}`, children, camera })}
    <script type="module">
      bench.move = () => { view.autoRotate = true; ${move} };
      ${setUp};
      view.addEventListener('load', bench.ready, { once: true });
    </script>`,
  );

export const threePage = (script, params, name = 'three.js') => ({
  name,
  body: '<canvas id="view"></canvas>',
  script,
  params: { fieldOfView: FIELD_OF_VIEW_DEG, degreesPerSecond: ORBIT_DEG_PER_S, ...params },
});

export const online3dViewer = (src, camera) => ({
  ...threePage('online-3d-viewer.js', { src, camera }, 'Online3DViewer'),
  head: `<script src="${peerFile('online-3d-viewer/build/engine/o3dv.min.js')}"></script>`,
  body: '<div id="view"></div>',
});

/** The least that any WebGL page can take. */
export const oneTriangle = { name: 'one triangle', body: '<canvas id="view"></canvas>', script: 'triangle.js' };

/** The least for so much geometry: a file that is ready for the GPU, drawn in one flat colour. */
export const bareGeometry = (params) => threePage('bare-geometry.js', params, 'the bare geometry');
