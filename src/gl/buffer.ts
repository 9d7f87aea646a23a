import { cached, type Resource } from './cache.js';
import type { Gpu } from './gpu.js';

export type BufferData = Float32Array | Int8Array | Uint8Array | Int16Array | Uint16Array | Uint32Array;

export interface GpuBuffer extends Resource {
  readonly handle: WebGLBuffer;
  /** WebGL's number for the type of the elements. */
  readonly type: number;
}

/** More than this goes up in pieces, so that no task of the page is long. */
const PIECE_BYTES = 4 << 20;

function elementType(gl: WebGL2RenderingContext, data: BufferData): number {
  if (data instanceof Float32Array) return gl.FLOAT;
  // From BYTE, WebGL's numbers go signed then unsigned for each size in turn.
  const unsigned = !(data instanceof Int8Array || data instanceof Int16Array);
  return gl.BYTE + (data.BYTES_PER_ELEMENT & ~1) + Number(unsigned);
}

function createBuffer(gpu: Gpu, data: BufferData, target: number): GpuBuffer | Promise<GpuBuffer> {
  const { gl } = gpu;
  const handle = gl.createBuffer();
  const buffer = {
    handle,
    type: elementType(gl, data),
    bytes: data.byteLength,
    dispose: () => gl.deleteBuffer(handle),
  };
  const bind = () => {
    // Or the vertex array in use would take these for its indices.
    gl.bindVertexArray(null);
    gl.bindBuffer(target, handle);
  };
  bind();
  if (data.byteLength <= PIECE_BYTES) {
    gl.bufferData(target, data, gl.STATIC_DRAW);
    return buffer;
  }
  gl.bufferData(target, data.byteLength, gl.STATIC_DRAW);
  return (async () => {
    const step = PIECE_BYTES / data.BYTES_PER_ELEMENT;
    for (let start = 0; start < data.length; start += step) {
      await gpu.finished();
      bind();
      gl.bufferSubData(target, start * data.BYTES_PER_ELEMENT, data.subarray(start, start + step));
    }
    return buffer;
  })();
}

export const vertexBuffer = cached((gpu, data: BufferData) => createBuffer(gpu, data, gpu.gl.ARRAY_BUFFER));

export const indexBuffer = cached((gpu, data: BufferData) => createBuffer(gpu, data, gpu.gl.ELEMENT_ARRAY_BUFFER));
