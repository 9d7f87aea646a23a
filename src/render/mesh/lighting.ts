import type { Uniforms } from '../../gl/draw.js';
import type { Frame } from '../frame.js';

/** The uniforms and defines of `studio.glsl`, for one frame. */
export class Lighting {
  /** The same string for as long as the same shaders will do. */
  defines = '#define ENVIRONMENT_STUDIO\n';
  readonly uniforms: Uniforms = { ambient: [0, 0, 0] };

  update({ look }: Frame): void {
    this.uniforms.environmentIntensity = look.environmentIntensity;
    this.uniforms.environmentAxes = look.environmentAxes;
  }
}
