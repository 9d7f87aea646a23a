import { cached } from '../../gl/cache.js';
import { seededRandom, tilingTexture } from '../../render/noise.js';

const SIZE = 128;
const WAVELETS = 220;

/** Small wind waves that tile: their slopes along x and z, their height, and their curvature, each about ½. */
function wavelets(): Uint8ClampedArray {
  const random = seededRandom(11);
  const sines = Float32Array.from({ length: SIZE }, (_, step) => Math.sin((2 * Math.PI * step) / SIZE));
  const sums = new Float32Array(SIZE * SIZE * 4).fill(127.5);
  for (let count = 0; count < WAVELETS; count++) {
    // Each octave has the same slope, as on real water, and most run roughly with the wind.
    const cycles = 3 * 9 ** random();
    const heading = (random() + random() - 1) * 1.9;
    const [x, z] = [Math.round(cycles * Math.sin(heading)), Math.round(cycles * Math.cos(heading))];
    const start = Math.floor(random() * SIZE);
    const weight = 4.4 / cycles;
    for (let at = 0; at < SIZE * SIZE; at++) {
      const phase = start + x * at + z * (at >> 7);
      const slope = sines[(phase + SIZE / 4) & (SIZE - 1)] * weight;
      const height = sines[phase & (SIZE - 1)];
      sums[at * 4] += slope * x;
      sums[at * 4 + 1] += slope * z;
      sums[at * 4 + 2] += height * weight * 6;
      sums[at * 4 + 3] += height * 4;
    }
  }
  return new Uint8ClampedArray(sums);
}

export const chopTexture = cached((gpu, _key: void) => tilingTexture(gpu, SIZE, wavelets()));
