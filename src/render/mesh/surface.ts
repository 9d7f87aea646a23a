import type { Uniforms } from '../../gl/draw.js';
import type { Gpu } from '../../gl/gpu.js';
import { defineAll } from '../../gl/program.js';
import type { Material } from '../../scene/material.js';

/** A material as shaders take it. This much does for one that has no maps and is not physically based. */
export class Surface {
  readonly uniforms: Uniforms;
  layered = false;
  transmissive = false;
  /** The material's part of a shader's preamble. */
  defines: string;

  constructor({ color, opacity, alphaMode, alphaCutoff = 0.5, emissive, specular, shininess }: Material) {
    this.uniforms = {
      baseColor: [...color, opacity],
      alphaCutoff,
      emissive,
      specular: [...specular, 1],
      shininess: Math.max(shininess, 1),
    };
    this.defines = defineAll({ MASK: alphaMode === 'mask', BLEND: alphaMode === 'blend' });
  }

  /** Gets what it needs of the GPU for this frame, which may change `defines`. */
  use(_gpu: Gpu): void {}
}
