import { cached } from '../../gl/cache.js';
import { draw, type Uniforms } from '../../gl/draw.js';
import type { Gpu } from '../../gl/gpu.js';
import { programFor, shaderSource } from '../../gl/program.js';
import { bindFramebuffer } from '../../gl/target.js';
import { Texture } from '../../gl/texture.js';
import { NO_INPUTS, vertexArray } from '../../gl/vertex-array.js';
import type { DrawnLight } from '../../render/environment-light.js';
import type { Frame } from '../../render/frame.js';
import type { FrameShader } from '../../render/shader.js';
import fragment from './atmosphere.frag.glsl';
import chunk from './atmosphere.glsl';
import { cloudNoise } from './cloud-noise.js';
import cubeFragment from './cube.frag.glsl';
import cubeVertex from './cube.vert.glsl';
import { daylight, type Daylight } from './daylight.js';
import { COLUMNS, ROWS } from './scattering.js';
import { skyShader, type SkySource } from './sky.js';

/** For each level of the specular cube. */
const SAMPLES = [1, 4, 16, 48, 96];
const CUBE_SIZE = 128;
const STATE = {};

const shader = skyShader(chunk + fragment);

/** What each texture was last filled for. They are refilled in place, so a moving sun allocates nothing on the GPU. */
const filled = new WeakMap<Texture, Daylight>();

const tableFor = cached(
  (gpu, _: Atmosphere) => new Texture(gpu, COLUMNS, ROWS, { format: gpu.gl.RGBA16F, texelBytes: 8 }),
);

const cubeFor = cached((gpu, _: Atmosphere) => {
  const format = gpu.drawsHalves ? gpu.gl.RGBA16F : gpu.gl.SRGB8_ALPHA8;
  return new Texture(gpu, CUBE_SIZE, CUBE_SIZE, { format, texelBytes: 8, levels: SAMPLES.length, cube: true });
});

/** A sky of air, haze and clouds, from noon to night, and the light that it gives. */
export class Atmosphere implements SkySource, DrawnLight {
  readonly light = this;
  readonly size = CUBE_SIZE;
  #day: Daylight;

  /** The sun's heading and elevation in degrees, and how much of the sky the clouds cover, from 0 to 1. */
  constructor(sun: readonly number[], clouds: number) {
    this.#day = daylight(sun, clouds);
  }

  set(sun: readonly number[], clouds: number): void {
    this.#day = daylight(sun, clouds);
  }

  get sun(): Daylight['sun'] {
    return this.#day.sun;
  }

  get harmonics(): Float32Array {
    return this.#day.harmonics;
  }

  #uniforms(gpu: Gpu): Uniforms {
    const { gl } = gpu;
    const day = this.#day;
    const skyTable = tableFor(gpu, this);
    if (filled.get(skyTable) !== day) {
      filled.set(skyTable, day);
      skyTable.bind();
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, COLUMNS, ROWS, gl.RGBA, gl.FLOAT, day.table);
    }
    return Object.assign(day.uniforms, { skyTable, cloudNoise: day.uniforms.clouds ? cloudNoise(gpu) : skyTable });
  }

  paint({ gpu }: Frame, uniforms: Uniforms): FrameShader {
    Object.assign(uniforms, this.#uniforms(gpu));
    return shader;
  }

  cube(gpu: Gpu): Texture {
    const { gl } = gpu;
    const cube = cubeFor(gpu, this);
    const program = programFor(gpu, shaderSource(cubeVertex, chunk + cubeFragment));
    if (filled.get(cube) === this.#day) return cube;
    const shared = this.#uniforms(gpu);
    if (gpu.cache.waits.size) return cube;
    filled.set(cube, this.#day);
    const framebuffer = gl.createFramebuffer();
    SAMPLES.forEach((samples, level) => {
      const roughness = 1 - Math.sqrt(1 - level / (SAMPLES.length - 1));
      bindFramebuffer(gpu, framebuffer, CUBE_SIZE >> level, CUBE_SIZE >> level);
      for (let face = 0; face < 6; face++) {
        const target = gl.TEXTURE_CUBE_MAP_POSITIVE_X + face;
        gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, target, cube.handle, level);
        const uniforms = [shared, { face, samples, alpha: roughness ** 2 }];
        draw(gpu, {
          program,
          vertices: vertexArray(gpu, NO_INPUTS),
          mode: 'triangles',
          count: 3,
          state: STATE,
          uniforms,
        });
      }
    });
    gl.deleteFramebuffer(framebuffer);
    return cube;
  }
}
