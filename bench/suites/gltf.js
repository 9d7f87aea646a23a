import { modelViewer, ourView } from '../harness/contenders.js';
import { corpusFile } from '../harness/inputs.js';

const hdr = corpusFile('env/drei-assets/venice_sunset_1k.hdr');
const khronos = (name) => corpusFile(`gltf/khronos/${name}/glTF-Binary/${name}.glb`);
const from = (target, radius) => ({ target, radius, theta: 25, phi: 70 });

const duck = { file: khronos('Duck'), camera: from([0.134, 0.87, -0.037], 4) };
const helmet = { file: khronos('DamagedHelmet'), camera: from([0, 0, -0.187], 5.2) };
const orbited = {
  Duck: duck,
  DamagedHelmet: helmet,
  MetalRoughSpheresNoTextures: {
    file: khronos('MetalRoughSpheresNoTextures'),
    camera: from([0.0028, 0.0027, -0.0015], 0.022),
  },
  'Fox, animated': { file: khronos('Fox'), camera: from([0, 39, -11], 270), animated: true },
  '2CylinderEngine': {
    file: corpusFile('gltf/assimp/2CylinderEngine-glTF-Binary/2CylinderEngine.glb'),
    camera: from([0, -44, -6], 1600),
  },
};

function sides({ file, camera, environment, animated }) {
  const attributes = `src="${file.url}" ${environment ? `environment-image="${environment.url}"` : ''}`;
  const view = { attributes, camera, move: animated && 'view.autoplay = true' };
  return {
    inputs: environment ? [file, environment] : [file],
    ours: ourView('gl-model-viewer', view),
    peers: [modelViewer(view)],
  };
}

const mean = { title: 'Orbit the five models', metric: 'frame', times: 2 };

export default [
  {
    title: 'Load Duck',
    measure: 'load',
    ...sides(duck),
    targets: { picture: { times: 5 }, script: { times: 5, atMost: 55 } },
  },
  {
    title: 'Load DamagedHelmet under an HDR',
    measure: 'load',
    ...sides({ ...helmet, environment: hdr }),
    targets: { picture: { times: 2 }, longestTask: { times: 10 } },
  },
  ...Object.entries(orbited).map(([name, model]) => ({
    title: `Orbit ${name}`,
    measure: 'frame',
    ...sides(model),
    targets: { frame: {}, frameScript: {} },
    mean,
  })),
];
