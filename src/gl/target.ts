import { cached, type Resource } from './cache.js';
import type { Gpu } from './gpu.js';
import { mipLevels, Texture } from './texture.js';

/** One of these objects stands for one target: `targetFor` caches by its identity. */
export interface TargetKind {
  /** A `float` target is 8-bit sRGB on the few devices that cannot draw to half floats. */
  color?: 'bytes' | 'srgb' | 'light' | 'float';
  /** Adds a second output for `light`: linear in 10 bits, which every device can multisample, unlike half floats. */
  light?: boolean;
  /** A `buffer` has a stencil too. A `texture` can be sampled, and so can a `copy`, to which a buffer can be copied. */
  depth?: 'buffer' | 'texture' | 'copy';
  /** Its contents can then be read only by `copyTo`. */
  multisampled?: boolean;
  mips?: boolean;
}

/** Every WebGL2 device has at least this many. */
const SAMPLES = 4;

/** Directs drawing to the bottom left corner of a framebuffer, or of the canvas. */
export function bindFramebuffer(gpu: Gpu, handle: WebGLFramebuffer | null, width: number, height: number): void {
  const { gl } = gpu;
  gl.bindFramebuffer(gl.FRAMEBUFFER, handle);
  gl.viewport(0, 0, width, height);
  gl.scissor(0, 0, width, height);
  gpu.forgetState();
}

/** Makes the bound region transparent and far. */
export function clear(gpu: Gpu): void {
  const { gl } = gpu;
  gl.depthMask(true);
  gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT);
  gpu.forgetState();
}

/** Somewhere off screen to draw. */
export class Target implements Resource {
  readonly handle: WebGLFramebuffer;
  width = 0;
  height = 0;
  bytes = 0;
  color?: Texture;
  depth?: Texture;
  #renderbuffers: WebGLRenderbuffer[] = [];
  readonly #gpu: Gpu;

  constructor(
    gpu: Gpu,
    readonly kind: TargetKind,
  ) {
    this.#gpu = gpu;
    this.handle = gpu.gl.createFramebuffer();
  }

  /** A new size loses the contents, and changes which framebuffer is bound. */
  resize(width: number, height: number): this {
    if (width === this.width && height === this.height) return this;
    this.width = width;
    this.height = height;
    const gpu = this.#gpu;
    const { gl } = gpu;
    const { color, depth, light, multisampled, mips } = this.kind;
    // Bound first: freeing one with two outputs while it is bound only for reading loses later draws in Chromium.
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.handle);
    this.#free();
    if (color) {
      const halves = color === 'float' && gpu.drawsHalves;
      const format = halves
        ? gl.RGBA16F
        : color === 'bytes'
          ? gl.RGBA8
          : color === 'light'
            ? gl.RGB10_A2
            : gl.SRGB8_ALPHA8;
      const levels = mips ? mipLevels(width, height) : 1;
      this.color = this.#attach(gl.COLOR_ATTACHMENT0, format, halves ? 8 : 4, multisampled ? 0 : levels);
    }
    if (light) {
      this.#attach(gl.COLOR_ATTACHMENT1, gl.RGB10_A2, 4, 0);
      gl.drawBuffers([gl.COLOR_ATTACHMENT0, gl.COLOR_ATTACHMENT1]);
    }
    if (depth === 'texture') this.depth = this.#attach(gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT24, 4, 1);
    else if (depth) this.depth = this.#attach(gl.DEPTH_STENCIL_ATTACHMENT, gl.DEPTH24_STENCIL8, 4, +(depth === 'copy'));
    return this;
  }

  /** With no levels it is a renderbuffer, and there is no texture to give. */
  #attach(point: number, format: number, texelBytes: number, levels: number): Texture | undefined {
    const { width, height } = this;
    const { gl } = this.#gpu;
    const samples = this.kind.multisampled ? SAMPLES : 0;
    this.bytes += width * height * texelBytes * (samples || 1);
    if (levels) {
      const texture = new Texture(this.#gpu, width, height, {
        format,
        levels,
        nearest: point !== gl.COLOR_ATTACHMENT0,
      });
      gl.framebufferTexture2D(gl.FRAMEBUFFER, point, gl.TEXTURE_2D, texture.handle, 0);
      return texture;
    }
    const buffer = gl.createRenderbuffer();
    this.#renderbuffers.push(buffer);
    gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
    gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, width, height);
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, buffer);
  }

  bind(width = this.width, height = this.height): void {
    bindFramebuffer(this.#gpu, this.handle, width, height);
  }

  /** Tells a tiled GPU that it need not write the depth back to memory. The target must be bound. */
  discardDepth(): void {
    const { gl } = this.#gpu;
    gl.invalidateFramebuffer(gl.FRAMEBUFFER, DEPTH_ONLY);
  }

  /**
   * Copies the colour of the bottom left corner, or its depth to a destination that has no colour. Resolves any samples,
   * and leaves the destination bound. `null` is the canvas.
   */
  copyTo(destination: Target | null, width: number, height: number): void {
    const { gl } = this.#gpu;
    bindFramebuffer(this.#gpu, destination && destination.handle, width, height);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.handle);
    const mask = destination && !destination.kind.color ? gl.DEPTH_BUFFER_BIT : gl.COLOR_BUFFER_BIT;
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, mask, gl.NEAREST);
  }

  #free(): void {
    this.color?.dispose();
    this.depth?.dispose();
    for (const buffer of this.#renderbuffers.splice(0)) this.#gpu.gl.deleteRenderbuffer(buffer);
    this.bytes = 0;
  }

  dispose(): void {
    this.#gpu.gl.deleteFramebuffer(this.handle);
    this.#free();
  }
}

/** `DEPTH_STENCIL_ATTACHMENT` */
const DEPTH_ONLY = [0x821a];

/** Call `resize` on what this gives. */
export const targetFor = cached((gpu, kind: TargetKind) => new Target(gpu, kind));
