import { cached, type Resource } from '../../gl/cache.js';
import type { Uniforms } from '../../gl/draw.js';
import type { Gpu } from '../../gl/gpu.js';
import { defineAll } from '../../gl/program.js';
import { clear, Target } from '../../gl/target.js';
import type { Sampler, Texture } from '../../gl/texture.js';
import { Camera } from '../../scene/camera.js';
import type { LightNode } from '../../scene/light.js';
import { MAX_SHADOWS } from '../../scene/limits.js';
import { createLook } from '../../scene/look.js';
import type { World } from '../../scene/world.js';
import { Layer } from '../effect.js';
import { Frame } from '../frame.js';
import { MeshRenderer } from '../mesh/mesh-renderer.js';
import { Casters } from './casters.js';
import { LightMaps } from './light-maps.js';
import { MAP_TEXELS, type ShadowMap } from './shadow-map.js';
import glsl from './shadows.glsl';

const SLOT_WIDTH = 2 * MAP_TEXELS;
const SLOTS_PER_COLUMN = MAX_SHADOWS / 2;
const FLOATS_PER_LIGHT = 32;

/** How many lights' maps fit in one texture. */
export const mostShadows = ({ maxSize }: Gpu): number => (maxSize < 2 * SLOT_WIDTH ? 2 : MAX_SHADOWS);

export const shadowGlsl = (count: number): string =>
  defineAll({ SHADOW_COUNT: count, FACE_TEXELS: (MAP_TEXELS / 2).toFixed(1) }) + glsl;

/** All the shadow maps of one world, in one texture, so that any number of lights takes one sampler. */
class Atlas implements Resource {
  texture!: Texture;
  readonly sampler: Sampler;
  readonly texel = new Float32Array(2);
  readonly lights: LightMaps[] = [];
  readonly #gpu: Gpu;
  readonly #target: Target;
  readonly #casters = new Casters();
  readonly #renderer = new MeshRenderer();
  readonly #frame = new Frame(this.#casters.world, new Camera(), createLook());

  constructor(gpu: Gpu) {
    const { gl } = (this.#gpu = gpu);
    const handle = gl.createSampler();
    gl.samplerParameteri(handle, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    gl.samplerParameteri(handle, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    this.sampler = { handle, bytes: 0, dispose: () => gl.deleteSampler(handle) };
    this.#target = new Target(gpu, { depth: 'texture' });
    this.#casters.world.root.add(this.#renderer);
    Object.assign(this.#frame, { gpu, linear: true, lastLayer: Layer.opaque });
    this.#frame.materialOf = (mesh) => this.#casters.standIn(mesh);
  }

  get bytes(): number {
    return this.#target.bytes;
  }

  /** Redraws the maps in which something has changed. */
  update({ world, root, time }: Frame, nodes: LightNode[], count: number): void {
    const columns = Math.ceil(count / SLOTS_PER_COLUMN);
    const { depth } = this.#target.resize(columns * SLOT_WIDTH, Math.ceil(count / columns) * MAP_TEXELS);
    if (depth !== this.texture) this.lights.length = 0;
    this.texture = depth!;
    this.texel[0] = 1 / depth!.width;
    this.texel[1] = 1 / depth!.height;
    this.#casters.update(world, (this.#frame.time = time));

    for (let index = 0; index < count; index++) {
      const light = (this.lights[index] ??= new LightMaps());
      light.fit(nodes[index], this.#casters, root.camera);
      light.place((index % columns) * SLOT_WIDTH, Math.floor(index / columns) * MAP_TEXELS);
      for (let i = 0; i < light.maps.length; i++) {
        const map = light.maps[i];
        if (map.texel && map.hasChanged(this.#casters)) this.#draw(map);
        // An unused map's place may be drawn over, and a frame that waits draws nothing.
        if (!map.texel || this.#gpu.cache.waits.size) map.forget();
      }
    }
  }

  #draw({ camera, x, y, width, height }: ShadowMap): void {
    const gpu = this.#gpu;
    const frame = this.#frame;
    const { queue } = frame;
    Object.assign(frame.camera, camera);
    frame.uniforms.viewProjection.set(camera.viewProjection);
    frame.serial++;
    queue.length = 0;
    this.#renderer.collect(frame);
    this.#target.bind();
    gpu.gl.viewport(x, y, width, height);
    gpu.gl.scissor(x, y, width, height);
    clear(gpu);
    for (let i = 0; i < queue.length; i++) queue[i].draw(frame);
  }

  dispose(): void {
    this.#target.dispose();
    this.sampler.dispose();
  }
}

const atlasOf = cached((gpu, _world: World) => new Atlas(gpu));

/** Brings the maps of the first `count` of `nodes` up to date, and sets the uniforms of `shadows.glsl`. */
export function setShadows(frame: Frame, nodes: LightNode[], count: number, uniforms: Uniforms): void {
  const atlas = atlasOf(frame.gpu, frame.world);
  atlas.update(frame, nodes, count);
  const packed = (uniforms.shadows ??= new Float32Array(MAX_SHADOWS * FLOATS_PER_LIGHT)) as Float32Array;
  for (let index = 0; index < count; index++) {
    atlas.lights[index].pack(packed, index * FLOATS_PER_LIGHT, frame.camera.position);
  }
  uniforms.shadowAtlas = atlas;
  uniforms.shadowTexel = atlas.texel;
}
