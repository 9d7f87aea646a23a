/* global bench */
import { loadBasic } from '@tsparticles/basic';
import { tsParticles } from '@tsparticles/engine';

const { count, pixels } = bench.params;

// It clears its canvas once for each frame that it draws.
const { clearRect } = OffscreenCanvasRenderingContext2D.prototype;
let drawn;
OffscreenCanvasRenderingContext2D.prototype.clearRect = function (...box) {
  bench.drew();
  drawn?.();
  clearRect.apply(this, box);
};

await loadBasic(tsParticles);
await tsParticles.load({
  id: 'view',
  options: {
    fullScreen: false,
    fpsLimit: 10_000,
    detectRetina: false,
    pauseOnBlur: false,
    particles: {
      number: { value: count },
      size: { value: pixels / 2 },
      move: { enable: true, speed: 1, outModes: 'out' },
    },
  },
});
await new Promise((resolve) => (drawn = resolve));
bench.move = () => {};
bench.ready();
