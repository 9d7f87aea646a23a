import { oneTriangle, ourView, threePage } from '../harness/contenders.js';
import { corpusFile } from '../harness/inputs.js';
import { ring } from '../harness/ring.js';

const bunny = corpusFile('obj/common-3d-test-models/stanford-bunny.obj');
const bunnyCamera = { target: [-0.017, 0.11, 0], theta: 0, phi: 75, radius: 0.42 };

const viewer = (file, camera) => ourView('gl-model-viewer', { attributes: `src="${file.url}"`, camera });

const load = (file, script, camera) => ({
  measure: 'load',
  inputs: [file],
  ours: viewer(file, camera),
  peers: [threePage(script, { src: file.url, camera })],
});

export default [
  {
    title: 'Parse a 100 MB OBJ',
    measure: 'coldTask',
    noPicture: true,
    inputs: [ring.obj],
    ours: { name: 'gl-elements', script: 'our-parse-obj.js', params: { src: ring.obj.url } },
    peers: [threePage('three-parse-obj.js', { src: ring.obj.url })],
    targets: { time: { times: 8 } },
  },
  {
    title: 'Load a 100 MB OBJ',
    ...load(ring.obj, 'three-obj.js', ring.camera),
    targets: { picture: { times: 3 }, longestTask: { times: 10 }, longTasks: { atMost: 0 } },
  },
  {
    title: 'Load the Stanford bunny',
    ...load(bunny, 'three-obj.js', bunnyCamera),
    floor: oneTriangle,
    targets: { picture: { times: 1.5 }, script: { atMost: 40 } },
  },
  {
    title: 'Pick on 1M triangles',
    measure: 'warmTask',
    inputs: [ring.obj],
    ours: { ...viewer(ring.obj, ring.camera), script: 'our-pick.js' },
    peers: [threePage('three-pick.js', { src: ring.obj.url, camera: ring.camera })],
    targets: { time: { atMost: 1 } },
  },
  ...['stl', 'ply'].map((format) => ({
    title: `Load 1M triangles of ${format.toUpperCase()}`,
    ...load(ring[format], `three-${format}.js`, ring.camera),
    targets: { picture: { times: 2 }, longestTask: {} },
  })),
];
