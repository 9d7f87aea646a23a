import { cached } from '../../gl/cache.js';
import { Texture } from '../../gl/texture.js';
export { default as memberGlsl } from './batch.glsl';

/** What `batch.glsl` reads, with a row for each of the key's items. `shown` is for telling what it was last filled from. */
export const memberTexture = cached((gpu, members: ArrayLike<unknown>) => {
  const texture = new Texture(gpu, 4, members.length, { format: gpu.gl.RGBA32F, texelBytes: 16, nearest: true });
  return Object.assign(texture, { shown: undefined as unknown });
});
