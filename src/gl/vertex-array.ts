import { vertexBuffer, type BufferData } from './buffer.js';
import { cached, type Resource } from './cache.js';
import type { Gpu } from './gpu.js';

export interface VertexInput {
  location: number;
  data: BufferData;
  size: number;
  /** In elements, as `offset` is. */
  stride?: number;
  offset?: number;
  normalized?: boolean;
  /** Advances once for each instance instead of each vertex. */
  perInstance?: boolean;
}

export interface VertexArray extends Resource {
  readonly handle: WebGLVertexArrayObject;
}

const arrayFor = cached((gpu, inputs: readonly VertexInput[]): VertexArray => {
  const { gl } = gpu;
  const handle = gl.createVertexArray();
  gl.bindVertexArray(handle);
  for (const { location, data, size, stride = size, offset = 0, normalized = false, perInstance } of inputs) {
    const buffer = vertexBuffer(gpu, data)!;
    const unit = data.BYTES_PER_ELEMENT;
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer.handle);
    gl.enableVertexAttribArray(location);
    gl.vertexAttribPointer(location, size, buffer.type, normalized, stride * unit, offset * unit);
    if (perInstance) gl.vertexAttribDivisor(location, 1);
  }
  return { handle, bytes: 0, dispose: () => gl.deleteVertexArray(handle) };
});

/** Cached by the identity of `inputs`. Gives nothing until all their buffers are on the GPU. */
export function vertexArray(gpu: Gpu, inputs: readonly VertexInput[]): VertexArray | undefined {
  let ready = true;
  for (let i = 0; i < inputs.length; i++) if (!vertexBuffer(gpu, inputs[i].data)) ready = false;
  return ready ? arrayFor(gpu, inputs) : undefined;
}

/** For draws that make their vertices from `gl_VertexID`. */
export const NO_INPUTS: readonly VertexInput[] = [];
