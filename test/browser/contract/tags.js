import { CUBE_OBJ, serve } from '../../support/fixtures.js';

const cube = await serve({ 'cube.obj': CUBE_OBJ });

/**
 * Every tag, as the contract suite tries it.
 * - `markup(attributes)` puts the tag, with id `it`, in a still view that shows it.
 * - `visible` has, for each of some attributes, a value that changes the picture.
 * - `view` is for tags that own a picture.
 */
export const TAGS = {
  'gl-model-viewer': {
    view: true,
    markup: (attributes) => `<gl-model-viewer id="it" src="${cube}" paused ${attributes}></gl-model-viewer>`,
    visible: { color: 'red', exposure: '0.5', 'camera-orbit': '40deg 50deg 120%', wireframe: 'only', section: 'x 40%' },
  },
  'gl-model': {
    markup: (attributes) =>
      `<gl-model-viewer paused camera-position="1 1 4" camera-target="0 0 0">
        <div><p><gl-model id="it" src="${cube}" ${attributes}></gl-model></p></div>
      </gl-model-viewer>`,
    visible: { position: '30cm 0 0', rotation: '0 0.1turn 0', scale: '1.5', color: 'red' },
  },
  'gl-scene': {
    view: true,
    markup: (attributes) => `<gl-scene id="it" paused ${attributes}><gl-mesh color="teal"></gl-mesh></gl-scene>`,
    visible: { 'camera-position': '2 2 2', projection: 'orthographic' },
  },
  'gl-group': {
    markup: (attributes) =>
      `<gl-scene paused><gl-group id="it" ${attributes}><gl-mesh></gl-mesh></gl-group></gl-scene>`,
    visible: { position: '30cm 0 0', scale: '1 0.5 1' },
  },
  'gl-mesh': {
    markup: (attributes) => `<gl-scene paused><gl-mesh id="it" ${attributes}></gl-mesh></gl-scene>`,
    visible: { shape: 'cone', size: '0.5', color: 'red', shading: 'normals', 'face-colors': 'red blue' },
  },
  'gl-light': {
    markup: (attributes) =>
      `<gl-scene paused><gl-mesh></gl-mesh><gl-light id="it" ${attributes}></gl-light></gl-scene>`,
    visible: { color: 'red', position: '2m 0 1m', type: 'ambient' },
  },
  'gl-camera': {
    markup: (attributes) =>
      `<gl-scene paused><gl-mesh shading="unlit" texture="#it"></gl-mesh>
        <gl-mesh shape="cone" position="1 0 0" color="red"></gl-mesh><gl-camera id="it" ${attributes}></gl-camera>
      </gl-scene>`,
    visible: { position: '3 0 1', projection: 'orthographic' },
  },
  'gl-particles': {
    view: true,
    markup: (attributes) => `<gl-particles id="it" paused ${attributes}></gl-particles>`,
    visible: { preset: 'fountain', colors: 'red, blue 30%', count: '50', size: '4px 9px' },
  },
  'gl-skybox': {
    view: true,
    markup: (attributes) => `<gl-skybox id="it" paused ${attributes}></gl-skybox>`,
    visible: { sun: '90deg 5deg', clouds: '0.9', rotation: '0.25turn' },
  },
  'gl-water': {
    view: true,
    markup: (attributes) => `<gl-water id="it" paused ${attributes}></gl-water>`,
    visible: { preset: 'pool', waves: '1m 20 0.25turn; 0.2 5 0 1 0.5', 'deep-color': 'red' },
  },
  'gl-material': {
    markup: (attributes) =>
      `<gl-model-viewer src="${cube}" paused><p><gl-material id="it" ${attributes}></gl-material></p></gl-model-viewer>`,
    visible: { color: 'red', opacity: '0.5', wireframe: 'only' },
  },
  'gl-hotspot': {
    markup: (attributes) =>
      `<gl-model-viewer src="${cube}" paused><gl-hotspot id="it" ${attributes}>Hello</gl-hotspot></gl-model-viewer>`,
    visible: {},
  },
  'gl-hud': {
    markup: (attributes) => `<gl-model-viewer paused><gl-hud id="it" ${attributes}>Hello</gl-hud></gl-model-viewer>`,
    visible: {},
  },
};
