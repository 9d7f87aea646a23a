import { cached } from '../gl/cache.js';
import type { Uniforms } from '../gl/draw.js';
import type { Gpu } from '../gl/gpu.js';
import { Texture } from '../gl/texture.js';
import type { Environment, SkyLight } from '../scene/environment.js';

/** Light whose cube is drawn on the GPU. Call `cube` while collecting, since it may bind another target. */
export interface DrawnLight extends SkyLight {
  cube(gpu: Gpu): Texture;
}

const uploadedCube = cached((gpu, { size, levels }: Environment) => {
  const { gl } = gpu;
  const cube = new Texture(gpu, size, size, { format: gl.RGBA16F, texelBytes: 8, levels: levels.length, cube: true });
  levels.forEach((texels, level) => {
    const edge = size >> level;
    for (let face = 0; face < 6; face++) {
      const target = gl.TEXTURE_CUBE_MAP_POSITIVE_X + face;
      gl.texSubImage2D(target, level, 0, 0, edge, edge, gl.RGBA, gl.HALF_FLOAT, texels, face * edge * edge * 4);
    }
  });
  return cube;
});

/** Sets the uniforms that `environment.glsl` has for `ENVIRONMENT_MAP`, or clears them. */
export function setEnvironment(gpu: Gpu, uniforms: Uniforms, light?: SkyLight): void {
  uniforms.environmentCube =
    light && ('cube' in light ? (light as DrawnLight).cube(gpu) : uploadedCube(gpu, light as Environment));
  uniforms.harmonics = light?.harmonics;
  // The roughest level is 8 texels across.
  uniforms.roughestLevel = light && Math.log2(light.size / 8);
}
