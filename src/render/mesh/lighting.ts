import type { Uniforms } from '../../gl/draw.js';
import type { Frame } from '../frame.js';

/** The uniforms and defines of `studio.glsl`, for one frame. */
export class Lighting {
  /** The same string for as long as the same shaders will do. */
  defines = '#define ENVIRONMENT_STUDIO\n';
  readonly #turn = new Float32Array(2);
  readonly uniforms: Uniforms = { environmentTurn: this.#turn, ambient: [0, 0, 0] };

  update({ look }: Frame): void {
    this.uniforms.environmentIntensity = look.environmentIntensity;
    this.#turn[0] = Math.cos(look.environmentRotation);
    this.#turn[1] = Math.sin(look.environmentRotation);
  }
}
