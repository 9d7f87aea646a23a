import { cached, type Resource } from './cache.js';
import type { Gpu } from './gpu.js';

export interface Sampler extends Resource {
  readonly handle: WebGLSampler;
}

/** What a sampler uniform takes. A `Texture` is one too, read with its own settings. */
export interface Sampled {
  readonly texture: Texture;
  readonly sampler?: Sampler;
}

export interface TextureOptions {
  /** A sized internal format. */
  format: number;
  /** A compressed format's is 1. */
  texelBytes?: number;
  /** With 0, the storage is left to `texImage2D`, and mips can be added later. */
  levels?: number;
  cube?: boolean;
  /** For 32-bit floats and depth, which cannot be filtered. */
  nearest?: boolean;
}

export const mipLevels = (width: number, height: number): number => Math.floor(Math.log2(Math.max(width, height))) + 1;

/** Storage that is clamped at its edges and filtered. It is left bound, ready to be filled. */
export class Texture implements Resource, Sampled {
  readonly texture = this;
  readonly handle: WebGLTexture;
  readonly target: number;
  readonly bytes: number;
  readonly #gpu: Gpu;

  constructor(
    gpu: Gpu,
    readonly width: number,
    readonly height: number,
    { format, texelBytes = 4, levels = 1, cube, nearest }: TextureOptions,
  ) {
    const { gl } = (this.#gpu = gpu);
    const target = (this.target = cube ? gl.TEXTURE_CUBE_MAP : gl.TEXTURE_2D);
    const filter = nearest ? gl.NEAREST : gl.LINEAR;
    this.bytes = Math.round(width * height * texelBytes * (cube ? 6 : 1) * (levels > 1 ? 4 / 3 : 1));
    this.handle = gl.createTexture();
    this.bind();
    if (levels) gl.texStorage2D(target, levels, format, width, height);
    gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, filter);
    gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, levels > 1 ? gl.LINEAR_MIPMAP_LINEAR : filter);
    gl.texParameteri(target, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(target, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
  }

  /** For changing its contents. */
  bind(): void {
    this.#gpu.gl.bindTexture(this.target, this.handle);
    this.#gpu.forgetState();
  }

  makeMips(): void {
    this.bind();
    this.#gpu.gl.generateMipmap(this.target);
  }

  dispose(): void {
    this.#gpu.gl.deleteTexture(this.handle);
  }
}

/** The key is WebGL's numbers for wrap S, wrap T, the two filters and perhaps the anisotropy, joined by commas. */
export const samplerFor = cached((gpu, settings: string): Sampler => {
  const { gl } = gpu;
  const slanted = gpu.extension<EXT_texture_filter_anisotropic>('EXT_texture_filter_anisotropic');
  const handle = gl.createSampler();
  const names: number[] = [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T, gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER];
  if (slanted) names.push(slanted.TEXTURE_MAX_ANISOTROPY_EXT);
  settings
    .split(',', names.length)
    .forEach((value, index) => gl.samplerParameterf(handle, names[index], Number(value)));
  return { handle, bytes: 0, durable: true, dispose: () => gl.deleteSampler(handle) };
});
