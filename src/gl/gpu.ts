import { Cache } from './cache.js';
import type { DrawState, Uniforms } from './draw.js';
import type { Program } from './program.js';

/** One life of the page's context. A loss ends it, and all that it cached goes with it. */
export class Gpu {
  readonly cache = new Cache();
  /** The largest edge of a texture, and of a picture. */
  readonly maxSize: number;
  drawCalls = 0;
  triangles = 0;

  /** What the last draw left set, so that the next one sets only what differs. */
  program?: Program;
  state?: DrawState;
  readonly uniforms: (Uniforms | undefined)[] = [];

  readonly #extensions = new Map<string, unknown>();

  constructor(readonly gl: WebGL2RenderingContext) {
    this.maxSize = Math.min(gl.getParameter(gl.MAX_TEXTURE_SIZE), gl.getParameter(gl.MAX_RENDERBUFFER_SIZE));
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.SCISSOR_TEST);
  }

  /** Switches an extension on. Gives `null` where the device lacks it. */
  extension<Extension = object>(name: string): Extension | null {
    if (!this.#extensions.has(name)) this.#extensions.set(name, this.gl.getExtension(name));
    return this.#extensions.get(name) as Extension | null;
  }

  /** Whether half floats can be drawn to. Some phones have only the second extension, and a few neither. */
  get drawsHalves(): boolean {
    return !!(this.extension('EXT_color_buffer_float') ?? this.extension('EXT_color_buffer_half_float'));
  }

  /** Call after changing bindings or pipeline state other than through `draw`. */
  forgetState(): void {
    this.program = this.state = undefined;
  }

  /** Resolves once `done` is true or the context is lost. WebGL answers such queries only between tasks. */
  async until(done: () => unknown): Promise<void> {
    this.gl.flush();
    do await new Promise((resolve) => setTimeout(resolve));
    while (!this.gl.isContextLost() && !done());
  }

  /** Resolves when the GPU has done all that it was given, without blocking the page as a read-back would. */
  async finished(): Promise<void> {
    const { gl } = this;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0)!;
    // Firefox warns of a fence that is polled without the flush.
    await this.until(() => gl.clientWaitSync(fence, gl.SYNC_FLUSH_COMMANDS_BIT, 0) !== gl.TIMEOUT_EXPIRED);
    gl.deleteSync(fence);
  }
}
