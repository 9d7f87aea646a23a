import type { Gpu } from '../gl/gpu.js';
import { mipLevels, Texture } from '../gl/texture.js';

/** Numbers between 0 and 1 that are the same on every page (Park and Miller, 1988). */
export const seededRandom = (seed: number) => (): number => (seed = (seed * 16807) % 0x7fffffff) / 0x7fffffff;

/** A square pattern that repeats, with one byte or four for each texel. */
export function tilingTexture(gpu: Gpu, size: number, texels: Uint8ClampedArray): Texture {
  const { gl } = gpu;
  const texelBytes = texels.length / (size * size);
  const [format, channels] = texelBytes === 1 ? [gl.R8, gl.RED] : [gl.RGBA8, gl.RGBA];
  const texture = new Texture(gpu, size, size, { format, texelBytes, levels: mipLevels(size, size) });
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, size, size, channels, gl.UNSIGNED_BYTE, texels);
  for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.REPEAT);
  texture.makeMips();
  return texture;
}
