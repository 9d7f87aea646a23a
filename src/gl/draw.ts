import type { GpuBuffer } from './buffer.js';
import type { Gpu } from './gpu.js';
import type { Program } from './program.js';
import type { Sampled } from './texture.js';
import type { VertexArray } from './vertex-array.js';

export type Uniforms = Record<string, number | ArrayLike<number> | Sampled | undefined>;

/**
 * How much each blend keeps of what is there: `ONE_MINUS_SRC_ALPHA`, `ONE` and `ONE_MINUS_SRC_COLOR`.
 * `erase` keeps what `alpha` does, and puts nothing in its place.
 */
const KEPT = { alpha: 0x303, add: 1, screen: 0x301, erase: 0x303 };

/** Firefox refuses a draw of more. */
const MOST_CORNERS = 30_000_000;

/** All the pipeline state of a draw. Never change one that has been drawn with: states are compared by identity. */
export interface DrawState {
  /** Colours are premultiplied by alpha. */
  blend?: keyof typeof KEPT;
  /** Draws whatever is in front of it. */
  noDepthTest?: boolean;
  noDepthWrite?: boolean;
  cull?: 'back' | 'front';
  /** Front faces wind clockwise, as in a mirror. */
  clockwise?: boolean;
  /** Factor and units. */
  polygonOffset?: readonly number[];
}

export interface DrawCall {
  /** Nothing is drawn without this and `vertices`. */
  program?: Program;
  vertices?: VertexArray;
  indices?: GpuBuffer;
  mode: 'triangles' | 'lines' | 'points';
  count: number;
  instances?: number;
  state: DrawState;
  /** From the most shared to the least. All but the last are skipped when the previous draw had the same object. */
  uniforms: Uniforms[];
}

function applyState(gl: WebGL2RenderingContext, state: DrawState): void {
  const { blend, cull, polygonOffset } = state;
  gl[blend ? 'enable' : 'disable'](gl.BLEND);
  if (blend) gl.blendFunc(blend === 'erase' ? gl.ZERO : gl.ONE, KEPT[blend]);
  gl[cull ? 'enable' : 'disable'](gl.CULL_FACE);
  if (cull) gl.cullFace(cull === 'back' ? gl.BACK : gl.FRONT);
  gl[polygonOffset ? 'enable' : 'disable'](gl.POLYGON_OFFSET_FILL);
  if (polygonOffset) gl.polygonOffset(polygonOffset[0], polygonOffset[1]);
  gl.frontFace(state.clockwise ? gl.CW : gl.CCW);
  gl.depthFunc(state.noDepthTest ? gl.ALWAYS : gl.LEQUAL);
  gl.depthMask(!state.noDepthWrite);
}

/** Draws into the bound target, unless the frame still waits for something. */
export function draw(gpu: Gpu, call: DrawCall): void {
  const { gl } = gpu;
  const { program, vertices, indices, count, instances = 1, state, uniforms } = call;
  if (!program || !vertices || gpu.cache.waits.size) return;

  let stale = program !== gpu.program;
  if (stale) gl.useProgram((gpu.program = program).handle);
  for (let layer = 0; layer < uniforms.length; layer++) {
    stale ||= uniforms[layer] !== gpu.uniforms[layer] || layer === uniforms.length - 1;
    if (stale) program.set((gpu.uniforms[layer] = uniforms[layer]));
  }
  if (state !== gpu.state) applyState(gl, (gpu.state = state));

  const mode = call.mode === 'triangles' ? gl.TRIANGLES : call.mode === 'lines' ? gl.LINES : gl.POINTS;
  gl.bindVertexArray(vertices.handle);
  if (indices) gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, indices.handle);
  for (let first = 0; first < count; first += MOST_CORNERS) {
    const corners = Math.min(count - first, MOST_CORNERS);
    if (indices) {
      const offset = first * (indices.type === gl.UNSIGNED_INT ? 4 : 2);
      if (instances === 1) gl.drawElements(mode, corners, indices.type, offset);
      else gl.drawElementsInstanced(mode, corners, indices.type, offset, instances);
    } else if (instances === 1) gl.drawArrays(mode, first, corners);
    else gl.drawArraysInstanced(mode, first, corners, instances);
  }

  gpu.drawCalls++;
  if (mode === gl.TRIANGLES) gpu.triangles += Math.floor(count / 3) * instances;
}

const states = new Map<string, DrawState>();

/** One object for equal states, since draws compare them by identity. */
export function sharedState(state: DrawState): DrawState {
  const key = JSON.stringify(state);
  if (!states.has(key)) states.set(key, state);
  return states.get(key)!;
}
