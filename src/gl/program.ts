import { cached, type Resource } from './cache.js';
import type { Uniforms } from './draw.js';
import type { Gpu } from './gpu.js';
import type { Sampled } from './texture.js';

/** Get these from `shaderSource`, so that equal texts are one object. */
export interface ShaderSource {
  readonly vertex: string;
  readonly fragment: string;
}

const PREAMBLE = '#version 300 es\nprecision highp float;precision highp int;precision highp sampler2D;\n';

/** The call that sets each type of uniform, by WebGL's number for the type. Any other type is a sampler. */
const SETTERS: Record<number, string> = {
  0x1406: '1f',
  0x8b50: '2f',
  0x8b51: '3f',
  0x8b52: '4f',
  0x1404: '1i',
  0x8b56: '1i',
  0x8b5a: 'Matrix2f',
  0x8b5b: 'Matrix3f',
  0x8b5c: 'Matrix4f',
  0x8b67: 'Matrix3x2f',
};

type Setter = (value: never) => void;

export class Program implements Resource {
  readonly bytes = 0;
  readonly durable = true;
  readonly #gl: WebGL2RenderingContext;
  readonly #setters = new Map<string, Setter>();

  constructor(
    gpu: Gpu,
    readonly handle: WebGLProgram,
  ) {
    const gl = (this.#gl = gpu.gl);
    const calls = gl as unknown as Record<string, (...values: unknown[]) => void>;
    gl.useProgram(handle);
    gpu.forgetState();
    let units = 0;
    for (let index = gl.getProgramParameter(handle, gl.ACTIVE_UNIFORMS); index--;) {
      const { name, type } = gl.getActiveUniform(handle, index)!;
      const location = gl.getUniformLocation(handle, name);
      const kind = SETTERS[type];
      let setter: Setter;
      if (kind) {
        const matrix = kind.length > 2;
        const scalar = kind[0] === '1' && !name.endsWith(']');
        const call = calls[`uniform${kind}${scalar ? '' : 'v'}`].bind(gl, location);
        setter = matrix ? call.bind(gl, false) : call;
      } else {
        const unit = units++;
        gl.uniform1i(location, unit);
        setter = ({ texture, sampler }: Sampled) => {
          gl.activeTexture(gl.TEXTURE0 + unit);
          gl.bindTexture(texture.target, texture.handle);
          gl.bindSampler(unit, sampler?.handle ?? null);
        };
      }
      this.#setters.set(name.replace(/\[0]$/, ''), setter);
    }
  }

  /** Sets those of the values that the shaders read. The program must be in use. */
  set(values: Uniforms): void {
    for (const name in values) {
      const value = values[name];
      if (value !== undefined) this.#setters.get(name)?.(value as never);
    }
  }

  dispose(): void {
    this.#gl.deleteProgram(this.handle);
  }
}

/** Emptied when the page's last view goes, since each key is a whole shader's text. */
export const sources = new Map<string, ShaderSource>();

export function shaderSource(vertex: string, fragment: string): ShaderSource {
  const key = vertex + fragment;
  if (!sources.has(key)) sources.set(key, { vertex, fragment });
  return sources.get(key)!;
}

/** `#define` lines: `true` defines a name bare, and `false` or `undefined` leaves it out. */
export const defineAll = (values: Record<string, string | number | boolean | undefined>): string =>
  Object.entries(values)
    .map(([name, value]) => (value === false || value === undefined ? '' : `#define ${name} ${value}\n`))
    .join('');

/** Links without blocking the page. A failure's message is the compiler's log. */
export const programFor = cached(async (gpu, { vertex, fragment }: ShaderSource) => {
  const { gl } = gpu;
  const parallel = gpu.extension<KHR_parallel_shader_compile>('KHR_parallel_shader_compile');
  const handle = gl.createProgram();
  const shaders = [vertex, fragment].map((text, isFragment) => {
    const shader = gl.createShader(isFragment ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER)!;
    gl.shaderSource(shader, PREAMBLE + text);
    gl.compileShader(shader);
    gl.attachShader(handle, shader);
    return shader;
  });
  gl.linkProgram(handle);
  await (parallel ? gpu.until(() => gl.getProgramParameter(handle, parallel.COMPLETION_STATUS_KHR)) : gpu.finished());
  const linked = gl.getProgramParameter(handle, gl.LINK_STATUS);
  const log = linked || shaders.map((shader) => gl.getShaderInfoLog(shader)).join('') || gl.getProgramInfoLog(handle);
  for (const shader of shaders) gl.deleteShader(shader);
  if (linked) return new Program(gpu, handle);
  gl.deleteProgram(handle);
  throw new Error(`A shader did not compile: ${log}`);
});
