import type { Uniforms } from '../../gl/draw.js';
import { defineAll } from '../../gl/program.js';
import type { FrameShader } from '../../render/shader.js';
import fragment from './image.frag.glsl';
import { skyShader } from './sky.js';

const shaders = new Map<string, FrameShader>();

/** The form of `image.frag.glsl` that has these switches, and those that the sky's uniforms call for. */
export function imageShader(switches: Record<string, boolean>, uniforms: Uniforms): FrameShader {
  const defines = defineAll({ ...switches, GROUND: !!uniforms.groundEye });
  if (!shaders.has(defines)) shaders.set(defines, skyShader(fragment, defines));
  return shaders.get(defines)!;
}
