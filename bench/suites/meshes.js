import { bareGeometry, oneTriangle, online3dViewer, ourViewer, threePage } from '../harness/contenders.js';
import { corpusFile, demoFile } from '../harness/inputs.js';
import { FRAMES, LOAD } from '../harness/measures.js';
import { cloud } from '../inputs/cloud.js';
import { ring100k, ring1m, ringCamera } from '../inputs/ring.js';
import { atTwoSizes } from './sizes.js';

const bunny = corpusFile('obj/common-3d-test-models/stanford-bunny.obj');
const bunnyCamera = { target: [-0.017, 0.11, 0], theta: 0, phi: 75, radius: 0.42 };
const knot = [demoFile('knot.obj'), demoFile('knot.mtl')];
const knotCamera = { target: [0, 0.3, 0], theta: 25, phi: 75, radius: 15 };
/** The size that our points have in so dense a cloud. */
const POINT_PIXELS = 1.5;

const load = (script, src, camera = ringCamera, ...others) => ({
  ours: ourViewer(src, camera),
  peers: [threePage(script, { src, camera }), ...others],
  targets: LOAD,
});

/** Online3DViewer runs on the smaller file alone, where it is already far behind three.js. */
const ringRows = (format) =>
  atTwoSizes(100_000, (triangles, words) => {
    const ring = triangles === 1e6 ? ring1m : ring100k;
    const others = ring === ring1m ? [] : [online3dViewer(ring[format], ringCamera)];
    return {
      title: `Load ${words} triangles of ${format.toUpperCase()}`,
      ...load(`three-${format}.js`, ring[format], ringCamera, ...others),
      floor: bareGeometry(ring.bare),
    };
  });

const [smallObj, largeObj] = ringRows('obj');

export default [
  {
    title: 'Load and orbit a small OBJ with its MTL',
    ...load('three-obj-mtl.js', knot[0], knotCamera, online3dViewer(knot, knotCamera)),
    classic: true,
    floor: oneTriangle,
    targets: { ...LOAD, ...FRAMES },
  },
  {
    title: 'Load the Stanford bunny',
    ...load('three-obj.js', bunny, bunnyCamera),
    floor: oneTriangle,
    targets: { ...LOAD, script: { atMost: 40 } },
  },
  smallObj,
  {
    ...largeObj,
    title: 'Load 1M triangles of OBJ, which is 100 MB',
    classic: true,
    targets: {
      ...LOAD,
      picture: { times: 3 },
      longestTask: { times: 10 },
      memory: { times: 3 },
      longTasks: { atMost: 0 },
    },
  },
  {
    title: 'Parse a 100 MB OBJ',
    noPicture: true,
    heavy: true,
    ours: { name: 'gl-elements', script: 'our-parse-obj.js', params: { src: ring1m.obj } },
    peers: [threePage('three-parse-obj.js', { src: ring1m.obj })],
    targets: { firstTime: { times: 8 } },
  },
  ...ringRows('stl'),
  ...ringRows('ply'),
  { title: 'Load 100,000 triangles of text STL', ...load('three-stl.js', ring100k.textStl) },
  { title: 'Load 100,000 triangles of gzipped STL', ...load('three-gzip.js', ring100k.gzippedStl) },
  { title: 'Load 100,000 triangles of zipped OBJ', ...load('three-zip.js', ring100k.zippedObj) },
  ...atTwoSizes(500_000, (count, words) => {
    const points = { ...cloud(count), pixels: POINT_PIXELS };
    // In software, one frame of the larger takes many seconds.
    const orbits = count < 1e6;
    return {
      title: `Load ${orbits ? 'and orbit ' : ''}a cloud of ${words} points`,
      ours: ourViewer(points.src, ringCamera),
      peers: [threePage('three-cloud.js', points)],
      floor: bareGeometry(points),
      targets: { ...LOAD, ...(orbits && FRAMES) },
    };
  }),
];
