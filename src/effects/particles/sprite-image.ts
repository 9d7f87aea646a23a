import { cached } from '../../gl/cache.js';
import { mipLevels, Texture } from '../../gl/texture.js';
import type { Particles } from './particles.js';

const textureOf = cached((gpu, canvas: HTMLCanvasElement) => {
  const { gl } = gpu;
  const { width, height } = canvas;
  const texture = new Texture(gpu, width, height, { format: gl.RGBA8, levels: mipLevels(width, height) });
  // Premultiplied before it is filtered, or what is transparent would leave a dark fringe.
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, canvas);
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  texture.makeMips();
  return texture;
});

export function spriteImage(canvas: HTMLCanvasElement): Particles['texture'] {
  const longer = Math.max(canvas.width, canvas.height);
  const imageShape = [canvas.width / longer, canvas.height / longer];
  return (gpu) => ({ image: textureOf(gpu, canvas), imageShape });
}
