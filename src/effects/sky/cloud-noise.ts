import { cached } from '../../gl/cache.js';
import { seededRandom, tilingTexture } from '../../render/noise.js';

const SIZE = 256;

/** Tiling fractal noise about ½. Each octave is the distance to the nearest of some points, which billows (Worley, 1996). */
function billows(): Uint8ClampedArray {
  const sums = new Float32Array(SIZE * SIZE);
  const random = seededRandom(7);
  for (let reach = 64, weight = 150; reach > 2; reach /= 2, weight *= 0.55) {
    const octave = new Float32Array(SIZE * SIZE);
    for (let count = 1.2 * (SIZE / reach) ** 2; count-- > 0;) {
      const centre = Math.floor(random() * SIZE) + SIZE * Math.floor(random() * SIZE);
      for (let y = -reach; y < reach; y++) {
        for (let x = -reach; x < reach; x++) {
          const at = ((centre + x) & (SIZE - 1)) + (((centre >> 8) + y) & (SIZE - 1)) * SIZE;
          const height = 1 - (x * x + y * y) / (reach * reach);
          if (height > octave[at]) octave[at] = height;
        }
      }
    }
    for (let at = 0; at < sums.length; at++) sums[at] += weight * (octave[at] ** 2 - 0.6);
  }
  return new Uint8ClampedArray(sums.map((sum) => 128 + sum));
}

export const cloudNoise = cached((gpu, _key: void) => tilingTexture(gpu, SIZE, billows()));
