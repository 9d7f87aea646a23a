import { cornerCount, type Geometry } from '../../scene/geometry.js';
import { createMaterial, type Material } from '../../scene/material.js';
import type { Mesh } from '../../scene/mesh.js';
import { Effect, Layer } from '../effect.js';
import type { Frame } from '../frame.js';
import { Lighting } from './lighting.js';
import { MeshDraw } from './mesh-draw.js';
import { detailModule, layersModule, lightsModule, phongModule, quadsModule } from './shaders.js';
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
    if (Kind && (material.shading !== 'phong' || phongModule(gpu))) surfaces.set(material, new Kind(material));
  }
  return surfaces.get(material);
}

const wireframes = new WeakMap<Uint32Array, Geometry>();

function wireframeOf(geometry: Geometry, indices: Uint32Array): Geometry {
  if (wireframes.get(indices)?.attributes !== geometry.attributes)
    wireframes.set(indices, { ...geometry, mode: 'lines', indices });
  return wireframes.get(indices)!;
}

/** WebGL's own lines are one pixel wide, and its points may be capped at about this many. */
const WIDEST_LINE_PIXELS = 1.25;
const WIDEST_POINT_PIXELS = 63;
/** Lines that are denser than this read better thin, and their quads would fill a phone's memory. */
const MOST_WIDE_CORNERS = 500_000;

const needsQuads = ({ lineWidth, pointSize = 0, deformation }: Mesh, geometry: Geometry, pixelRatio: number) =>
  geometry.mode === 'lines'
    ? (lineWidth !== undefined || pixelRatio > WIDEST_LINE_PIXELS) &&
      !deformation &&
      cornerCount(geometry) <= MOST_WIDE_CORNERS
    : geometry.mode === 'points' && pointSize * pixelRatio > WIDEST_POINT_PIXELS;

/** For kinds of mesh that have their own way to the GPU, so that only a page that has such downloads it. */
export const drawKinds = new Map<object, typeof MeshDraw>();

/** What one frame keeps for drawing meshes. */
export class MeshDraws {
  lighting = new Lighting();
  readonly surfaces = new WeakMap<Mesh, MeshDraw>();
  readonly wireframes = new WeakMap<Mesh, MeshDraw>();
  refracts = false;
  #serial = -1;

  /** Once for each drawing of the frame, whichever effect asks first. */
  begin(frame: Frame): this {
    if (frame.serial === this.#serial) return this;
    this.#serial = frame.serial;
    this.refracts = false;
    if (this.#lacksLights(frame)) {
      const lights = lightsModule(frame.gpu);
      if (detailModule(frame.gpu) && lights) this.lighting = new lights.DetailedLighting();
    }
    this.lighting.update(frame);
    return this;
  }

  #lacksLights({ world, look }: Frame): boolean {
    return this.lighting.constructor === Lighting && (world.lights.size > 0 || look.environment !== 'studio');
  }

  /** Gives a draw from `kept`, made anew if the mesh has changed. Gives nothing while code for it is downloading. */
  get(frame: Frame, kept: WeakMap<Mesh, MeshDraw>, mesh: Mesh, geometry: Geometry, material: Material) {
    if (this.#lacksLights(frame)) return;
    let item = kept.get(mesh);
    if (!item?.suits(geometry, material)) {
      const surface = surfaceOf(frame, material);
      if (!surface) return;
      kept.set(mesh, (item = new (drawKinds.get(mesh.constructor) ?? MeshDraw)(mesh, geometry, material, surface)));
    }
    return item;
  }

  /** Adds a mesh's surface to the frame or, with `edges`, those lines of it. */
  queue(frame: Frame, mesh: Mesh, material: Material, edges?: Uint32Array): void {
    const plain = edges ? wireframeOf(mesh.geometry, edges) : mesh.geometry;
    const geometry = needsQuads(mesh, plain, frame.pixelRatio) ? quadsModule(frame.gpu)?.quadsOf(plain) : plain;
    const item = geometry && this.get(frame, edges ? this.wireframes : this.surfaces, mesh, geometry, material);
    if (!item || item.layer > frame.lastLayer) return;
    const seen = item.prepare(frame, this.lighting);
    this.refracts ||= item.surface.transmissive;
    if (!seen) return;
    // The nearest opaque things go first, so that the depth test spares the shading of what they hide.
    item.order = frame.camera.depthOf(mesh.bounds) * (item.layer === Layer.opaque ? 1 : -1);
    frame.queue.push(item);
  }
}

const drawsByFrame = new WeakMap<Frame, MeshDraws>();

/** Also for effects that draw meshes in a way of their own. */
export function drawsOf(frame: Frame): MeshDraws {
  if (!drawsByFrame.has(frame)) drawsByFrame.set(frame, new MeshDraws());
  return drawsByFrame.get(frame)!.begin(frame);
}

/** Draws all the meshes of the world that it is in. */
export class MeshRenderer extends Effect {
  override get needs(): Effect['needs'] {
    return this.world!.meshes.size ? 'edges' : undefined;
  }

  collect(frame: Frame): void {
    const draws = drawsOf(frame);
    for (const mesh of frame.world.meshes) {
      if (!mesh.visible || (mesh.pack && mesh.world === frame.world)) continue;
      const { edges } = mesh;
      const material = frame.materialOf?.(mesh) ?? mesh.material;
      const linesOnly = edges && mesh.wireframe === 'only';
      if (!linesOnly) draws.queue(frame, mesh, material);
      if (edges) draws.queue(frame, mesh, linesOnly ? material : inkOver(material), edges);
    }
    draws.lighting.uniforms.backdrop = draws.refracts ? layersModule(frame.gpu)?.drawBackdrop(frame) : undefined;
  }
}
