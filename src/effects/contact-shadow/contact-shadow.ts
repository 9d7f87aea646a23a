import { mat4 } from 'gl-matrix';
import { draw, type DrawCall } from '../../gl/draw.js';
import { NO_INPUTS, vertexArray } from '../../gl/vertex-array.js';
import { Effect, Layer, type Drawable } from '../../render/effect.js';
import type { Frame } from '../../render/frame.js';
import { FrameShader } from '../../render/shader.js';
import { addBounds, centerOf, emptyBounds, sizeOf } from '../../scene/bounds.js';
import { identity, type Vec3 } from '../../scene/math.js';
import type { Mesh } from '../../scene/mesh.js';
import { extentOf } from '../../scene/model-extent.js';
import type { ModelInstance } from '../../scene/model-instance.js';
import floorFragment from './floor.frag.glsl';
import floorVertex from './floor.vert.glsl';
import { MARGIN, ShadowMap } from './shadow-map.js';

/** In spans: how far the floor lies below the model, so that the two do not fight for depth. */
const GAP = 0.002;
/** A tall, thin model still has a shadow as soft as one this share of its height across. */
const LEAST_SPAN_TO_HEIGHT = 0.5;

const SHADER = new FrameShader('', floorVertex, floorFragment);

/** A soft shadow on an unseen floor under a model. It only darkens, so it works over any page. */
export class ContactShadow extends Effect implements Drawable {
  readonly layer = Layer.blended;
  readonly order = -Infinity;
  readonly #map = new ShadowMap();
  readonly #worldToMap = identity();
  readonly #uniforms = { middle: new Float32Array(3), extent: new Float32Array(3), intensity: 0 };
  readonly #call: DrawCall = {
    mode: 'triangles',
    count: 6,
    state: { blend: 'alpha', cull: 'back', noDepthWrite: true },
    uniforms: [],
  };
  #model?: ModelInstance;
  readonly #placement = identity();
  /** Around every pose so far. It only grows, so that the map's texels do not swim under an animation. */
  #reach = emptyBounds();
  #floor = 0;
  #explosion = 0;
  #middle: Vec3 = [0, 0, 0];
  #casters: Mesh[] = [];
  #version = -1;

  /** Call once the model is posed, and before the camera is fitted to the world's bounds. */
  follow(model: ModelInstance | undefined, intensity: number): void {
    const world = this.world!;
    this.#uniforms.intensity = intensity;
    world.update();
    if (!model || !intensity) {
      if (this.bounds) world.version++;
      this.bounds = this.#model = undefined;
      this.#casters = [];
      return;
    }
    const moved = model.explosion !== this.#explosion || !mat4.exactEquals(this.#placement, model.root.worldMatrix);
    if (model !== this.#model || moved) {
      this.#model = model;
      this.#explosion = model.explosion;
      mat4.copy(this.#placement, model.root.worldMatrix);
      this.#reach = extentOf(model);
      this.#floor = this.#reach.min[1];
    } else if (world.version === this.#version) return;
    this.#fit(model.meshes.filter((mesh) => mesh.visible));
    // The world's bounds are now stale. Not `changed`, which would ask for another frame.
    this.#version = ++world.version;
  }

  #fit(meshes: Mesh[]): void {
    for (const mesh of meshes) addBounds(this.#reach, mesh.bounds);
    const [width, height, depth] = sizeOf(this.#reach);
    const span = Math.max(width, depth, height * LEAST_SPAN_TO_HEIGHT) || 1;
    const [x, , z] = centerOf(this.#reach);
    const y = this.#floor - GAP * span;
    const [across, along] = [width / 2 + MARGIN * span, depth / 2 + MARGIN * span];
    const side = span * (1 + 2 * MARGIN);
    this.#middle = [x, y, z];
    this.#uniforms.extent.set([across, along, side]);
    this.bounds = { min: [x - across, y, z - along], max: [x + across, y, z + along] };
    mat4.set(this.#worldToMap, 2 / side, 0, 0, 0, 0, 0, 1 / span, 0, 0, 2 / side, 0, 0, 0, 0, 0, 1);
    mat4.translate(this.#worldToMap, this.#worldToMap, [-x, -y, -z]);
    // A see-through sheet on the floor is a shadow that the file brings, and would cast a black square.
    const isBakedShadow = ({ material, bounds }: Mesh) =>
      material.alphaMode === 'blend' && bounds.max[1] < this.#floor + 5 * GAP * span;
    this.#casters = meshes.filter((mesh) => !isBakedShadow(mesh));
  }

  collect(frame: Frame): void {
    if (!this.#casters.length || frame.lastLayer < this.layer) return;
    const shadow = this.#map.use(frame.gpu, this.#casters, this.#worldToMap, this.#version);
    this.#call.program = SHADER.program(frame);
    this.#call.vertices = vertexArray(frame.gpu, NO_INPUTS);
    this.#call.uniforms[1] = Object.assign(this.#uniforms, { shadow });
    frame.queue.push(this);
  }

  draw(frame: Frame): void {
    for (let axis = 0; axis < 3; axis++) this.#uniforms.middle[axis] = this.#middle[axis] - frame.camera.position[axis];
    this.#call.uniforms[0] = frame.uniforms;
    draw(frame.gpu, this.#call);
  }
}
