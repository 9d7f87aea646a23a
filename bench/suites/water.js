import { ourView, threePage } from '../harness/contenders.js';

const scene = { sun: [193, 14], eye: [0, 4.9, 39.7], fieldOfView: 40 };

const sides = {
  ours: ourView('gl-water', {
    attributes: `paused camera-position="${scene.eye}"`,
    orbit: false,
    move: 'view.paused = false',
  }),
  peers: [threePage('three-ocean.js', scene)],
};

export default [
  { title: 'Load an ocean', measure: 'load', ...sides, targets: { script: { atMost: 35 } } },
  { title: 'Draw an ocean', measure: 'frame', ...sides, targets: { frame: { times: 2 } } },
];
