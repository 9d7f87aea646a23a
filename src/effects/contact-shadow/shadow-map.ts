import { mat4, vec4 } from 'gl-matrix';
import { indexBuffer } from '../../gl/buffer.js';
import { draw, type DrawCall, type Uniforms } from '../../gl/draw.js';
import type { Gpu } from '../../gl/gpu.js';
import { defineAll, programFor, shaderSource } from '../../gl/program.js';
import { clear, targetFor, type Target, type TargetKind } from '../../gl/target.js';
import type { Texture } from '../../gl/texture.js';
import { vertexArray, type VertexInput } from '../../gl/vertex-array.js';
import { inputsOf } from '../../render/mesh/inputs.js';
import type { DrawnPack } from '../../render/mesh/packs.js';
import { deformModule } from '../../render/mesh/shaders.js';
import { drawPass, passVertex } from '../../render/pass.js';
import { cornerCount } from '../../scene/geometry.js';
import { identity, type Matrix } from '../../scene/math.js';
import type { Mesh } from '../../scene/mesh.js';
import blurFragment from './blur.frag.glsl';
import heightsFragment from './heights.frag.glsl';
import heightsVertex from './heights.vert.glsl';

const MAP_TEXELS = 96;
const BLUR_REACH_TEXELS = 13;
/** What the blur adds on each side, as a share of what casts the shadow. */
export const MARGIN = (BLUR_REACH_TEXELS + 1) / (MAP_TEXELS - 2 * (BLUR_REACH_TEXELS + 1));

const HALF_BLURRED: TargetKind = { color: 'bytes' };
const BLUR = shaderSource(passVertex, defineAll({ REACH: BLUR_REACH_TEXELS.toFixed(1) }) + blurFragment);
const BOTH_SIDES = {};

const casters = new WeakMap<Mesh, { inputs: VertexInput[]; uniforms: Uniforms }>();
const matrix = identity();

function heightsCall(gpu: Gpu, mesh: Mesh, worldToMap: Matrix): DrawCall {
  const { geometry, instances, deformation, cut } = mesh;
  if (!casters.has(mesh)) casters.set(mesh, { inputs: inputsOf(geometry.attributes, instances), uniforms: {} });
  const { inputs, uniforms } = casters.get(mesh)!;
  uniforms.toMap = mat4.multiply(matrix, worldToMap, mesh.worldMatrix) as Matrix;
  uniforms.cutPlane = [0, 0, 0, 0];
  if (cut) {
    // A plane goes by the inverse transpose of what takes points.
    const toMap = mat4.transpose([], mat4.invert([], worldToMap)!);
    uniforms.cutPlane = vec4.transformMat4([], [...cut.normal, -cut.offset], toMap) as number[];
  }
  const deform = deformation && deformModule(gpu);
  deform?.use(gpu, geometry, deformation!, uniforms);
  const posing = deform ? deform.defines(geometry, deformation!) + deform.glsl : '';
  const pack = mesh as Partial<DrawnPack>;
  pack.use?.(gpu, uniforms);
  const vertex =
    defineAll({ INSTANCED: !!instances, PACKED: !!pack.glsl }) + (pack.glsl ?? '') + posing + heightsVertex;
  return {
    program: programFor(gpu, shaderSource(vertex, heightsFragment)),
    vertices: vertexArray(gpu, inputs),
    indices: geometry.indices && indexBuffer(gpu, geometry.indices),
    mode: geometry.mode,
    count: cornerCount(geometry),
    instances: mesh.copies,
    state: BOTH_SIDES,
    uniforms: [uniforms],
  };
}

/** How near to the floor a model comes, seen from below and blurred. It is kept until the model changes. */
export class ShadowMap {
  readonly #kind: TargetKind = { color: 'bytes', depth: 'buffer' };
  #drawn?: Target;
  #version = -1;

  /** Draws the map again if `version` is new, or the context is. */
  use(gpu: Gpu, meshes: Mesh[], worldToMap: Matrix, version: number): Texture {
    const [map, between] = [this.#kind, HALF_BLURRED].map((kind) =>
      targetFor(gpu, kind).resize(MAP_TEXELS, MAP_TEXELS),
    );
    if (map === this.#drawn && version === this.#version) return map.color!;

    map.bind();
    clear(gpu);
    for (const mesh of new Set(meshes.map((each) => each.pack ?? each))) draw(gpu, heightsCall(gpu, mesh, worldToMap));
    const blur = (from: Target, to: Target, direction: number[]) => {
      to.bind();
      drawPass(gpu, programFor(gpu, BLUR), { source: from.color, direction });
    };
    blur(map, between, [1, 0]);
    blur(between, map, [0, 1]);
    this.#drawn = gpu.cache.waits.size ? undefined : map;
    this.#version = version;
    return map.color!;
  }
}
