// A shader run once over the whole of the bound target.
import { draw, type DrawCall, type DrawState, type Uniforms } from '../gl/draw.js';
import type { Gpu } from '../gl/gpu.js';
import type { Program } from '../gl/program.js';
import { NO_INPUTS, vertexArray } from '../gl/vertex-array.js';
/** One triangle that covers the target. It hands on `vUv`, from 0 to 1. */
export { default as passVertex } from './shaders/pass.vert.glsl';

const REPLACE: DrawState = { noDepthTest: true, noDepthWrite: true };
const call: DrawCall = { mode: 'triangles', count: 3, state: REPLACE, uniforms: [] };

export function drawPass(gpu: Gpu, program: Program | undefined, uniforms: Uniforms, state = REPLACE): void {
  call.program = program;
  call.vertices = vertexArray(gpu, NO_INPUTS);
  call.state = state;
  call.uniforms[0] = uniforms;
  draw(gpu, call);
}
