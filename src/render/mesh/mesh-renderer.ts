import { createMaterial, type Material } from '../../scene/material.js';
import type { Mesh } from '../../scene/mesh.js';
import { Effect, Layer } from '../effect.js';
import type { Frame } from '../frame.js';
import { Lighting } from './lighting.js';
import { MeshDraw } from './mesh-draw.js';
import { detailModule, layersModule } from './shaders.js';
import { Surface } from './surface.js';

const ink = (grey: number) =>
  createMaterial({ shading: 'unlit', color: [grey, grey, grey], opacity: 0.8, alphaMode: 'blend' });
const DARK_INK = ink(0);
const LIGHT_INK = ink(1);

/** A wireframe over a surface must stand out from it. */
const inkOver = ({ color }: Material) => (Math.max(color[0], color[1], color[2]) < 0.05 ? LIGHT_INK : DARK_INK);

const isPlain = ({ shading, maps }: Material) => shading !== 'pbr' && !Object.keys(maps).length;

const surfaces = new WeakMap<Material, Surface>();

function surfaceOf({ gpu }: Frame, material: Material): Surface | undefined {
  if (!surfaces.has(material)) {
    const Kind = isPlain(material) ? Surface : detailModule(gpu)?.DetailedSurface;
    if (Kind) surfaces.set(material, new Kind(material));
  }
  return surfaces.get(material);
}

/** What one frame keeps for drawing meshes. */
class FrameState {
  lighting = new Lighting();
  readonly surfaces = new WeakMap<Mesh, MeshDraw>();
  readonly wireframes = new WeakMap<Mesh, MeshDraw>();
  refracts = false;
}

/** Draws all the meshes of the world that it is in. */
export class MeshRenderer extends Effect {
  readonly #states = new WeakMap<Frame, FrameState>();

  override get needs(): Effect['needs'] {
    return this.world!.meshes.size ? 'edges' : undefined;
  }

  collect(frame: Frame): void {
    let state = this.#states.get(frame);
    if (!state) this.#states.set(frame, (state = new FrameState()));
    if (state.lighting.constructor === Lighting && (frame.world.lights.size || frame.look.environment !== 'studio')) {
      const detail = detailModule(frame.gpu);
      if (!detail) return;
      state.lighting = new detail.DetailedLighting();
    }
    state.lighting.update(frame);
    state.refracts = false;

    for (const mesh of frame.world.meshes) {
      if (!mesh.visible) continue;
      const { edges } = mesh;
      const material = frame.materialOf?.(mesh) ?? mesh.material;
      const linesOnly = edges && mesh.wireframe === 'only';
      if (!linesOnly) this.#queue(frame, state, mesh, material);
      if (edges) this.#queue(frame, state, mesh, linesOnly ? material : inkOver(material), edges);
    }
    state.lighting.uniforms.backdrop = state.refracts ? layersModule(frame.gpu)?.drawBackdrop(frame) : undefined;
  }

  #queue(frame: Frame, state: FrameState, mesh: Mesh, material: Material, edges?: Uint32Array): void {
    const draws = edges ? state.wireframes : state.surfaces;
    let item = draws.get(mesh);
    if (!item?.suits(material, edges)) {
      const surface = surfaceOf(frame, material);
      if (!surface) return;
      draws.set(mesh, (item = new MeshDraw(mesh, material, surface, edges)));
    }
    if (item.layer > frame.lastLayer) return;
    item.prepare(frame, state.lighting);
    state.refracts ||= item.surface.transmissive;
    if (!frame.camera.sees(mesh.bounds)) return;
    // The nearest opaque things go first, so that the depth test spares the shading of what they hide.
    item.order = frame.camera.depthOf(mesh.bounds) * (item.layer === Layer.opaque ? 1 : -1);
    frame.queue.push(item);
  }
}
