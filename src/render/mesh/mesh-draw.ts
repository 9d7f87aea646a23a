import { vec3 } from 'gl-matrix';
import { indexBuffer } from '../../gl/buffer.js';
import { draw, sharedState, type DrawCall, type DrawState, type Uniforms } from '../../gl/draw.js';
import { vertexArray, type VertexInput } from '../../gl/vertex-array.js';
import { cornerCount, type Geometry } from '../../scene/geometry.js';
import type { Material } from '../../scene/material.js';
import type { Mesh } from '../../scene/mesh.js';
import { Layer, type Drawable } from '../effect.js';
import type { Frame } from '../frame.js';
import type { FrameShader } from '../shader.js';
import { inputsOf } from './inputs.js';
import type { Lighting } from './lighting.js';
import { deformModule, layersModule, meshShader } from './shaders.js';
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
  readonly surface: Surface;
  readonly #mesh: Mesh;
  readonly #geometry: Geometry;
  readonly #material: Material;
  readonly #instances?: Float32Array;
  readonly #edges?: Uint32Array;
  readonly #mirrored: boolean;
  readonly #outlined: boolean;
  readonly #inputs: VertexInput[];
  readonly #states: DrawState[];
  /** For a solid that nothing cuts open. */
  readonly #fromOutside?: DrawState;
  readonly #call: DrawCall;
  readonly #model = new Float32Array(16);
  readonly #own: Uniforms = { model: this.#model };
  #shader?: FrameShader;
  #surfaceDefines = '';
  #lightingDefines = '';

  /** With `edges`, those lines are drawn instead of the geometry's own primitives. */
  constructor(mesh: Mesh, material: Material, surface: Surface, edges?: Uint32Array) {
    const { geometry, instances, mirrored } = (this.#mesh = mesh);
    this.#geometry = geometry;
    this.#material = material;
    this.#instances = instances;
    this.#edges = edges;
    this.#mirrored = mirrored;
    this.#outlined = !!mesh.edges;
    this.#inputs = inputsOf(geometry.attributes, instances);
    this.surface = surface;

    const mode = edges ? 'lines' : geometry.mode;
    const { transmissive } = this.surface;
    const blended = material.alphaMode === 'blend';
    this.layer = blended ? Layer.blended : transmissive ? Layer.refractive : Layer.opaque;
    // The far side of what can be seen through goes first.
    const bothSides = blended && mode === 'triangles' ? (['front', 'back'] as const) : [undefined];
    this.#states = (material.doubleSided ? bothSides : (['back'] as const)).map((cull) =>
      sharedState({
        cull,
        clockwise: mirrored,
        blend: blended ? 'alpha' : undefined,
        noDepthWrite: blended,
        polygonOffset: this.#outlined ? BEHIND_LINES : undefined,
      }),
    );
    if (geometry.solid && material.alphaMode === 'opaque' && !transmissive) {
      this.#fromOutside = sharedState({ ...this.#states[0], cull: 'back' });
    }
    if (mode === 'points') this.#own.pointSize = new Float32Array(3);
    this.#call = {
      mode,
      count: edges?.length ?? cornerCount(geometry),
      instances: instances && instances.length / 16,
      state: this.#states[0],
      uniforms: [],
    };
  }

  /** Whether this still draws its mesh rightly. */
  suits(material: Material, edges?: Uint32Array): boolean {
    const mesh = this.#mesh;
    return (
      material === this.#material &&
      edges === this.#edges &&
      mesh.geometry === this.#geometry &&
      mesh.instances === this.#instances &&
      mesh.mirrored === this.#mirrored &&
      !!mesh.edges === this.#outlined
    );
  }

  /** Gets all that the draw needs, even when the mesh is out of sight, so that turning toward it never stalls. */
  prepare(frame: Frame, lighting: Lighting): void {
    const { gpu } = frame;
    const { surface } = this;
    const geometry = this.#geometry;
    const { deformation } = this.#mesh;
    const call = this.#call;
    const indices = this.#edges ?? geometry.indices;
    const deform = deformation && deformModule(gpu);
    const layers = surface.layered ? layersModule(gpu) : undefined;
    const ready = !deformation === !deform && surface.layered === !!layers;
    surface.use(gpu);
    deform?.use(gpu, geometry, deformation!, this.#own);

    if (ready && (surface.defines !== this.#surfaceDefines || lighting.defines !== this.#lightingDefines)) {
      this.#surfaceDefines = surface.defines;
      this.#lightingDefines = lighting.defines;
      this.#shader = meshShader({
        geometry,
        mode: call.mode,
        material: this.#material,
        instanced: !!this.#instances,
        defines: surface.defines + (deform?.defines(geometry, deformation!) ?? ''),
        lightingDefines: lighting.defines,
        deformGlsl: deform?.glsl,
        layersGlsl: layers?.glsl,
      });
    }
    call.program = this.#shader?.program(frame);
    call.vertices = vertexArray(gpu, this.#inputs);
    call.indices = indices && indexBuffer(gpu, indices);
    call.uniforms[0] = frame.uniforms;
    call.uniforms[1] = lighting.uniforms;
    call.uniforms[2] = surface.uniforms;
    call.uniforms[3] = this.#own;
  }

  draw(frame: Frame): void {
    const { worldMatrix } = this.#mesh;
    const call = this.#call;
    this.#model.set(worldMatrix);
    for (let axis = 0; axis < 3; axis++) this.#model[12 + axis] = worldMatrix[12 + axis] - frame.camera.position[axis];
    if (call.mode === 'points') this.#sizePoints(frame.pixelRatio);
    const whole = this.#fromOutside && frame.camera.depthOf(this.#mesh.bounds, -1) > frame.camera.near;
    for (let side = 0; side < this.#states.length; side++) {
      call.state = (whole && this.#fromOutside) || this.#states[side];
      draw(frame.gpu, call);
    }
  }

  #sizePoints(pixelRatio: number): void {
    const { bounds, pointSize } = this.#mesh;
    const size = this.#own.pointSize as Float32Array;
    // The gap between points that are spread over a surface of about this size.
    size[0] = (1.5 * vec3.distance(bounds.min, bounds.max)) / Math.sqrt(this.#call.count) || 1;
    size[1] = (pointSize ?? LEAST_POINT) * pixelRatio;
    size[2] = (pointSize ?? MOST_POINT) * pixelRatio;
  }
}
