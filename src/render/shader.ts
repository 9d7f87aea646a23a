import { programFor, shaderSource, type Program, type ShaderSource } from '../gl/program.js';
import type { Frame } from './frame.js';
import frameChunk from './shaders/frame.glsl';
import outputChunk from './shaders/output.glsl';

/** Shaders that draw into a frame. Both get `frame.glsl`, and the fragment shader gets `output.glsl` too. */
export class FrameShader {
  readonly #variants = new Map<string, ShaderSource>();

  constructor(
    readonly defines: string,
    readonly vertex: string,
    readonly fragment: string,
  ) {}

  /** `onError` takes a compiler's complaint, which would otherwise be a warning of the view's. */
  program(frame: Frame, onError?: (message: string) => void): Program | undefined {
    let source = this.#variants.get(frame.variant);
    if (!source) {
      const output = frame.linear ? 'LINEAR_OUTPUT' : `TONE_${frame.look.toneMapping.toUpperCase()}`;
      const shared = `#define ${output}\n${this.defines}${frameChunk}${frame.extensions.map(({ glsl }) => glsl).join('')}`;
      source = shaderSource(shared + this.vertex, `#define FRAGMENT\n${shared}${outputChunk}${this.fragment}`);
      this.#variants.set(frame.variant, source);
    }
    const error = onError && programFor.failed(frame.gpu, source);
    return error ? void onError(error.message) : programFor(frame.gpu, source);
  }
}
