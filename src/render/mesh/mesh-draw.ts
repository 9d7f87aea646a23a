import { vec3 } from 'gl-matrix';
import { indexBuffer } from '../../gl/buffer.js';
import { draw, sharedState, type DrawCall, type DrawState, type Uniforms } from '../../gl/draw.js';
import { defineAll } from '../../gl/program.js';
import { vertexArray, type VertexInput } from '../../gl/vertex-array.js';
import { cornerCount, type Geometry } from '../../scene/geometry.js';
import type { Material } from '../../scene/material.js';
import type { Mesh } from '../../scene/mesh.js';
import { Layer, type Drawable } from '../effect.js';
import type { Frame } from '../frame.js';
import type { FrameShader } from '../shader.js';
import { inputsOf } from './inputs.js';
import type { Lighting } from './lighting.js';
import { deformModule, layersModule, meshShader, quadsModule } from './shaders.js';
import type { Surface } from './surface.js';

/** Pushes a surface back, so that its wireframe wins the depth test. */
const BEHIND_LINES = [1, 1];
/** Automatic point sizes, in CSS pixels. */
const LEAST_POINT = 1.5;
const MOST_POINT = 4;

/** One mesh's surface, or its wireframe, as one frame draws it. */
export class MeshDraw implements Drawable {
  readonly layer: number;
  order = 0;
  protected readonly call: DrawCall;
  readonly #model = new Float32Array(16);
  readonly #size = new Float32Array(3);
  protected readonly own: Uniforms = { model: this.#model, pointSize: this.#size };
  /** What the vertex shader is told of copies. */
  protected copyGlsl = '';
  protected inputs: VertexInput[];
  protected indices: Geometry['indices'];
  readonly #instances?: Float32Array;
  readonly #mirrored: boolean;
  readonly #outlined: boolean;
  readonly #cut: Mesh['cut'];
  readonly #states: DrawState[];
  /** For a solid that nothing cuts open. */
  readonly #fromOutside?: DrawState;
  #shader?: FrameShader;
  #surfaceDefines = '';
  #lightingDefines = '';

  /** `geometry` is the mesh's own, or its wireframe's, or quads that stand for either. */
  constructor(
    protected readonly mesh: Mesh,
    protected readonly geometry: Geometry,
    protected readonly material: Material,
    readonly surface: Surface,
  ) {
    const { mirrored } = mesh;
    const { mode, standsFor } = geometry;
    const { noDepthTest } = material;
    const instances = (this.#instances = this.instances);
    this.#mirrored = mirrored;
    this.#outlined = !!mesh.edges;
    this.#cut = mesh.cut;
    this.inputs = inputsOf(geometry.attributes, instances);
    this.indices = geometry.indices;

    const blended = material.alphaMode === 'blend';
    const layer = blended ? Layer.blended : surface.transmissive ? Layer.refractive : Layer.opaque;
    this.layer = noDepthTest ? Layer.overlay : layer;
    const sided = mode === 'triangles' && !standsFor;
    // The far side of what can be seen through goes first.
    const bothSides = sided && (blended || noDepthTest) ? (['front', 'back'] as const) : [undefined];
    this.#states = (material.doubleSided || !sided ? bothSides : (['back'] as const)).map((cull) =>
      sharedState({
        cull,
        clockwise: mirrored,
        blend: blended ? (material.additive ? 'add' : 'alpha') : undefined,
        noDepthTest,
        noDepthWrite: blended || noDepthTest,
        polygonOffset: material.polygonOffset ?? (this.#outlined && sided ? BEHIND_LINES : undefined),
      }),
    );
    // An instance may be mirrored, which turns it inside out.
    if (
      sided &&
      geometry.solid &&
      !instances &&
      !mesh.cut &&
      material.alphaMode === 'opaque' &&
      !surface.transmissive
    ) {
      this.#fromOutside = sharedState({ ...this.#states[0], cull: 'back' });
    }
    this.call = {
      mode,
      count: cornerCount(geometry),
      instances: instances && mesh.copies,
      state: this.#states[0],
      uniforms: [],
    };
  }

  /** The matrices that go to the GPU as attributes. */
  protected get instances(): Float32Array | undefined {
    return this.mesh.instances;
  }

  /** Whether this still draws its mesh rightly. */
  suits(geometry: Geometry, material: Material): boolean {
    const { mesh } = this;
    return (
      material === this.material &&
      geometry === this.geometry &&
      this.instances === this.#instances &&
      mesh.mirrored === this.#mirrored &&
      mesh.cut === this.#cut &&
      !!mesh.edges === this.#outlined
    );
  }

  /**
   * Gets all that the draw needs, even when the mesh is out of sight, so that turning toward it never stalls.
   * Gives whether it is in sight.
   */
  prepare(frame: Frame, lighting: Lighting): boolean {
    const { gpu } = frame;
    const { mesh, geometry, material, surface, call, own, indices } = this;
    const { deformation } = mesh;
    const deform = deformation && deformModule(gpu);
    const layers = surface.layered ? layersModule(gpu) : undefined;
    const ready = !deformation === !deform && surface.layered === !!layers;
    surface.use(gpu);
    deform?.use(gpu, mesh.geometry, deformation!, own);

    if (ready && (surface.defines !== this.#surfaceDefines || lighting.defines !== this.#lightingDefines)) {
      Object.assign(surface.uniforms, layers?.uniformsOf(this.material));
      this.#surfaceDefines = surface.defines;
      this.#lightingDefines = lighting.defines;
      const flags = defineAll({
        INSTANCED: !!this.#instances,
        PACKED: 'rows' in mesh,
        CUT: !!mesh.cut,
        BATCHED: !!this.copyGlsl,
        COLORS: !!this.copyGlsl && '',
        ROUND: mesh.geometry.mode === 'points' && !mesh.squarePoints,
      });
      this.#shader = meshShader({
        geometry,
        material,
        defines: surface.defines + flags + (deform?.defines(geometry, deformation!) ?? ''),
        lightingDefines: lighting.defines,
        vertexGlsl: this.copyGlsl + (deform?.glsl ?? '') + (geometry.standsFor ? quadsModule.loaded!.glsl : ''),
        layersGlsl: layers?.glsl,
      });
    }
    if (material.shader) {
      own.time = frame.time;
      own.eyePosition = frame.camera.position;
      own.parameters = material.shader.parameters;
    }
    call.program = this.#shader && this.adapt(this.#shader, frame).program(frame, material.shader?.onError);
    call.vertices = vertexArray(gpu, this.inputs);
    call.indices = indices && indexBuffer(gpu, indices);
    call.uniforms[0] = frame.uniforms;
    call.uniforms[1] = lighting.uniforms;
    call.uniforms[2] = surface.uniforms;
    call.uniforms[3] = own;
    return frame.camera.sees(mesh.bounds) && mesh.cut?.sideOf(mesh.bounds) !== 1;
  }

  protected adapt(shader: FrameShader, _frame: Frame): FrameShader {
    return shader;
  }

  draw(frame: Frame): void {
    const { call, mesh } = this;
    const { worldMatrix } = mesh;
    this.#model.set(worldMatrix);
    for (let axis = 0; axis < 3; axis++) this.#model[12 + axis] = worldMatrix[12 + axis] - frame.camera.position[axis];
    if (mesh.geometry.mode === 'points') this.#sizePoints(frame.pixelRatio);
    else this.#size[2] = this.geometry.standsFor ? (mesh.lineWidth ?? 1) * frame.pixelRatio : 1;
    if (mesh.cut) this.own.cutPlane = mesh.cut.seenFrom(frame.camera.position);
    const whole = this.#fromOutside && frame.camera.depthOf(mesh.bounds, -1) > frame.camera.near;
    for (let side = 0; side < this.#states.length; side++) {
      call.state = (whole && this.#fromOutside) || this.#states[side];
      draw(frame.gpu, call);
    }
  }

  #sizePoints(pixelRatio: number): void {
    const { bounds, pointSize } = this.mesh;
    const size = this.#size;
    // The gap between points that are spread over a surface of about this size.
    size[0] = (1.5 * vec3.distance(bounds.min, bounds.max)) / Math.sqrt(this.call.count) || 1;
    size[1] = (pointSize ?? LEAST_POINT) * pixelRatio;
    size[2] = (pointSize ?? MOST_POINT) * pixelRatio;
  }
}
