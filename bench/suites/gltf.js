import { bareGeometry, modelViewer, oneTriangle, ourViewer, threePage } from '../harness/contenders.js';
import { corpusFile, demoFile, peerFile } from '../harness/inputs.js';
import { FRAMES, LOAD } from '../harness/measures.js';
import { ring100k, ring1m, ringCamera } from '../inputs/ring.js';

const khronos = (name) => corpusFile(`gltf/khronos/${name}/glTF-Binary/${name}.glb`);
const from = (target, radius) => ({ target, radius, theta: 25, phi: 70 });

const duck = { src: khronos('Duck'), camera: from([0.134, 0.87, -0.037], 4) };
const engineCamera = from([0, -44, -6], 1600);

/** Ours and three.js, on `{ src, camera }`. `script` is three.js's page, which gets the other terms too. */
export function gltfSides({ script = 'three-gltf.js', attributes, ...model }) {
  const move = model.animated ? 'view.autoplay = true' : '';
  return { ours: ourViewer(model.src, model.camera, { attributes, move }), peers: [threePage(script, model)] };
}

function withModelViewer(model) {
  const { ours, peers } = gltfSides(model);
  const { src, camera, attributes, animated } = model;
  const viewer = modelViewer(src, camera, { attributes, move: animated ? 'view.autoplay = true' : '' });
  return { ours, peers: [...peers, viewer] };
}

const environment = corpusFile('env/drei-assets/venice_sunset_1k.hdr');
const draco = { script: 'three-draco.js', decoder: peerFile('three/examples/jsm/libs/draco/gltf/') };
const shadow = { attributes: 'shadow-intensity="1"', move: 'view.autoplay = true' };
const fox = { src: khronos('Fox'), camera: from([0, 39, -11], 270), animated: true };
const smallRing = 'Load 100,000 triangles of GLB';

export default [
  {
    title: 'Load and orbit Duck',
    ...withModelViewer(duck),
    classic: true,
    floor: oneTriangle,
    targets: {
      ...LOAD,
      picture: { beside: { 'model-viewer': 5 } },
      script: { beside: { 'model-viewer': 5 }, atMost: 55 },
      ...FRAMES,
    },
  },
  {
    title: 'Load and orbit DamagedHelmet under an HDR',
    ...withModelViewer({
      ...{ src: khronos('DamagedHelmet'), camera: from([0, 0, -0.187], 5.2) },
      ...{ script: 'three-gltf-hdr.js', environment, attributes: `environment-image="${environment}"` },
    }),
    targets: { ...LOAD, longestTask: { beside: { 'model-viewer': 10 } }, ...FRAMES },
  },
  {
    title: 'Load and orbit 2CylinderEngine',
    ...gltfSides({
      src: corpusFile('gltf/assimp/2CylinderEngine-glTF-Binary/2CylinderEngine.glb'),
      camera: engineCamera,
    }),
    targets: { ...LOAD, ...FRAMES },
  },
  {
    title: 'Orbit MetalRoughSpheresNoTextures',
    ...gltfSides({ src: khronos('MetalRoughSpheresNoTextures'), camera: from([0.0028, 0.0027, -0.0015], 0.022) }),
    targets: FRAMES,
  },
  { title: 'Skinning: orbit Fox', ...withModelViewer(fox), floor: oneTriangle, targets: FRAMES },
  {
    title: 'Contact shadow: orbit Fox',
    ours: ourViewer(fox.src, fox.camera, shadow),
    peers: [modelViewer(fox.src, fox.camera, shadow)],
    // Each has its own idea of how far a shadow spreads.
    compare: 'shadowless',
    targets: FRAMES,
  },
  {
    title: 'Morphing: orbit MorphStressTest',
    ...gltfSides({ src: khronos('MorphStressTest'), camera: from([0, 0.2, 0], 8.5), animated: true }),
    targets: FRAMES,
  },
  {
    title: 'Transmission: load and orbit a gyroscope with a glass ball',
    ...gltfSides({ src: demoFile('gyroscope.glb'), camera: from([0, 0.16, 0], 0.75), animated: true }),
    targets: { ...LOAD, ...FRAMES },
  },
  {
    title: 'Transmission: orbit TransmissionTest',
    ...gltfSides({ src: khronos('TransmissionTest'), camera: from([-0.075, 0.11, 0.42], 3.5) }),
    targets: FRAMES,
  },
  {
    title: smallRing,
    ...gltfSides({ src: ring100k.glb, camera: ringCamera }),
    targets: LOAD,
  },
  {
    title: 'Load 1M triangles of GLB',
    ...gltfSides({ src: ring1m.glb, camera: ringCamera }),
    tenTimes: smallRing,
    heavy: true,
    floor: bareGeometry(ring1m.bare),
    targets: LOAD,
  },
  {
    title: 'Draco: load 2CylinderEngine',
    ...gltfSides({ ...draco, src: corpusFile('gltf/assimp/draco/2CylinderEngine.gltf'), camera: engineCamera }),
    classic: true,
    targets: LOAD,
  },
  {
    title: 'Meshopt: load 1M triangles',
    ...gltfSides({ script: 'three-meshopt.js', src: ring1m.meshopt, camera: ringCamera }),
    heavy: true,
    targets: LOAD,
  },
  {
    title: 'KTX2: load a balloon',
    ...gltfSides({
      ...{ script: 'three-ktx2.js', decoder: peerFile('three/examples/jsm/libs/basis/') },
      ...{
        src: corpusFile('gltf/cesium-native/CesiumBalloon/CesiumBalloonKTX2.glb'),
        camera: from([0.2, 7.6, -0.2], 39),
      },
    }),
    targets: LOAD,
  },
];
