import type { Uniforms } from '../../gl/draw.js';
import type { Gpu } from '../../gl/gpu.js';
import type { ModelData } from '../../scene/model-data.js';
import type { ModelInstance } from '../../scene/model-instance.js';
import { Pack, planPacks, type PackPlan } from '../../scene/pack.js';
import { Effect } from '../effect.js';
import type { Frame } from '../frame.js';
import type { Lighting } from './lighting.js';
import { memberGlsl, memberTexture } from './member-rows.js';
import { MeshDraw } from './mesh-draw.js';
import { drawKinds, drawsOf } from './mesh-renderer.js';

export class DrawnPack extends Pack {
  readonly glsl = memberGlsl;

  /** Puts its members' places and looks among a draw's uniforms. */
  use(gpu: Gpu, uniforms: Uniforms): void {
    const { gl } = gpu;
    const texture = (uniforms.members = memberTexture(gpu, this.members));
    if (texture.shown === this.version) return;
    texture.shown = this.version;
    texture.bind();
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 4, this.members.length, gl.RGBA, gl.FLOAT, this.rows);
  }
}

class PackDraw extends MeshDraw {
  declare protected readonly mesh: DrawnPack;
  protected override copyGlsl = memberGlsl;

  override prepare(frame: Frame, lighting: Lighting): boolean {
    this.mesh.use(frame.gpu, this.own);
    return super.prepare(frame, lighting);
  }
}

const plans = new WeakMap<ModelData, PackPlan[]>();

/** Draws the small parts of a model in packs. Make it while the model is at rest, in the file's own materials. */
export class Packs extends Effect {
  readonly #packs: DrawnPack[];
  #version = -1;

  constructor({ data, meshes }: ModelInstance) {
    super();
    drawKinds.set(DrawnPack, PackDraw);
    if (!plans.has(data)) plans.set(data, planPacks(meshes));
    this.#packs = plans.get(data)!.map(
      ({ members, geometry }) =>
        new DrawnPack(
          geometry,
          members.map((index) => meshes[index]),
        ),
    );
  }

  /** Before the mesh renderer asks which meshes are left to it. */
  override extend({ world }: Frame): void {
    if (world.version === this.#version) return;
    this.#version = world.version;
    for (const pack of this.#packs) pack.follow();
  }

  collect(frame: Frame): void {
    const draws = drawsOf(frame);
    for (const pack of this.#packs) if (pack.visible) draws.queue(frame, pack, pack.material);
  }
}
