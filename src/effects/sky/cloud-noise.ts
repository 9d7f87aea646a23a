import { cached } from '../../gl/cache.js';
import { mipLevels, Texture } from '../../gl/texture.js';

const SIZE = 256;

/** Tiling fractal noise about ½. Each octave is the distance to the nearest of some points, which billows (Worley, 1996). */
function billows(): Uint8ClampedArray {
  const sums = new Float32Array(SIZE * SIZE);
  let seed = 7;
  // Park and Miller, 1988
  const random = () => (seed = (seed * 16807) % 0x7fffffff) / 0x7fffffff;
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

export const cloudNoise = cached((gpu, _key: void) => {
  const { gl } = gpu;
  const texture = new Texture(gpu, SIZE, SIZE, { format: gl.R8, texelBytes: 1, levels: mipLevels(SIZE, SIZE) });
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, SIZE, SIZE, gl.RED, gl.UNSIGNED_BYTE, billows());
  for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.REPEAT);
  texture.makeMips();
  return texture;
});
