import { ourView, threePage } from '../harness/contenders.js';
import { FRAMES, LOAD } from '../harness/measures.js';

const scene = { sun: [193, 14], eye: [0, 4.9, 39.7], fieldOfView: 40 };

export default [
  {
    title: 'Load and draw an ocean',
    ours: ourView('gl-water', {
      attributes: `paused camera-position="${scene.eye}"`,
      orbit: false,
      move: 'view.paused = false',
    }),
    peers: [threePage('three-ocean.js', scene)],
    classic: true,
    targets: { ...LOAD, script: { atMost: 35 }, ...FRAMES },
  },
];
