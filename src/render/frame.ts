import { onDemand } from '../gl/cache.js';
import type { Uniforms } from '../gl/draw.js';
import type { Gpu } from '../gl/gpu.js';
import { bindFramebuffer, clear, type Target, type TargetKind } from '../gl/target.js';
import type { Camera } from '../scene/camera.js';
import type { Look } from '../scene/look.js';
import type { Material } from '../scene/material.js';
import type { Mesh } from '../scene/mesh.js';
import type { World } from '../scene/world.js';
import { Layer, type Drawable, type Effect } from './effect.js';

/** GLSL that an effect adds to every shader of a frame, as fog does. Keep one object for each text. */
export interface ShaderExtension {
  /** Tells this text from any other. */
  readonly key: string;
  /** Follows `frame.glsl` in both shaders. `FRAGMENT` is defined in the fragment shader. */
  readonly glsl: string;
}

/** Something laid over a screen's finished picture, as bloom is. */
export interface Glaze {
  /** What the frame must be drawn into. */
  target(needs: Effect['needs']): TargetKind;
  /** Draws onto the canvas, which is bound and has the picture. */
  apply(frame: Frame): void;
}

const FILMIC = ['aces', 'agx'];
const filmModule = onDemand(() => import('./film.js'));

const byOrder = (a: Drawable, b: Drawable) => a.layer - b.layer || a.order - b.order;

/** A world as one camera sees it. Kept from one drawing to the next, so that a steady frame allocates nothing. */
export class Frame {
  gpu!: Gpu;
  /** What is being drawn into: `null` for the canvas. The picture fills its bottom left corner. */
  target: Target | null = null;
  width = 0;
  height = 0;
  /** Pixels for each CSS pixel. */
  pixelRatio = 1;
  /** The view's clock, in seconds. */
  time = 0;
  /** Leaves light linear and unexposed, for a target that other shaders read. */
  linear = false;
  /** Later layers are left out. */
  lastLayer: number = Layer.overlay;
  /** The frame that this one is drawn for, as a reflection or a refraction is. */
  outer?: Frame;
  glaze?: Glaze;
  /** What to draw each mesh with in place of its own material, as a shadow map does. */
  materialOf?: (mesh: Mesh) => Material;
  /** Counts its drawings. */
  serial = 0;
  readonly queue: Drawable[] = [];
  /** Emptied before each drawing, and filled by `Effect.extend`. Their uniforms go into `uniforms`. */
  readonly extensions: ShaderExtension[] = [];
  /** Names the tone mapping and the extensions: shaders have a program for each such variant. */
  variant = '';

  /** What `shaders/frame.glsl` declares. */
  readonly uniforms: Uniforms & Record<'viewProjection' | 'eye' | 'viewport', Float32Array> = {
    viewProjection: new Float32Array(16),
    /** Toward the eye from an eye-relative `p` is `xyz − w · p`, under either projection. */
    eye: new Float32Array(4),
    viewport: new Float32Array(3),
    exposure: 1,
  };

  constructor(
    readonly world: World,
    readonly camera: Camera,
    readonly look: Look,
  ) {}

  /** The most that any visible effect needs of the target. */
  get needs(): Effect['needs'] {
    let needs: Effect['needs'];
    for (const effect of this.world.effects as Set<Effect>) {
      if (effect.visible && needs !== 'edges') needs = effect.needs ?? needs;
    }
    return needs;
  }

  /** The view's own frame, which this one may be drawn for. */
  get root(): Frame {
    return this.outer?.root ?? this;
  }

  /** Draws as part of `outer`, filling `target`. */
  renderFor(outer: Frame, target: Target): void {
    this.outer = outer;
    this.time = outer.time;
    this.pixelRatio = (outer.pixelRatio * target.height) / outer.height;
    this.render(outer.gpu, target, target.width, target.height);
  }

  /** The world and the camera must be up to date. Effects may render other frames meanwhile. */
  render(gpu: Gpu, target: Target | null, width: number, height: number): void {
    const { queue } = this;
    this.serial++;
    this.gpu = gpu;
    this.target = target;
    this.width = width;
    this.height = height;
    this.#updateUniforms();

    queue.length = this.extensions.length = 0;
    for (const effect of this.world.effects as Set<Effect>) if (effect.visible) effect.extend?.(this);
    const film = !this.linear && FILMIC.includes(this.look.toneMapping) && filmModule(gpu);
    if (film) this.extensions.push(film.extension);
    this.variant = this.linear ? 'linear' : this.look.toneMapping;
    for (let i = 0; i < this.extensions.length; i++) this.variant += this.extensions[i].key;
    for (const effect of this.world.effects as Set<Effect>) if (effect.visible) effect.collect(this);
    if (gpu.cache.waits.size) return;
    queue.sort(byOrder);

    this.bindTarget();
    clear(gpu);
    for (let i = 0; i < queue.length && queue[i].layer <= this.lastLayer; i++) queue[i].draw(this);
    if (target?.kind.depth === 'buffer') target.discardDepth();
  }

  /** For an effect that has bound another target while drawing. */
  bindTarget(): void {
    bindFramebuffer(this.gpu, this.target && this.target.handle, this.width, this.height);
  }

  #updateUniforms(): void {
    const { camera, uniforms } = this;
    const { eye, viewport } = uniforms;
    uniforms.viewProjection.set(camera.viewProjection);
    if (camera.orthographic) eye.set(camera.back);
    else eye.fill(0);
    eye[3] = camera.orthographic ? 0 : 1;
    viewport[0] = this.width;
    viewport[1] = this.height;
    viewport[2] = this.pixelRatio;
    uniforms.exposure = this.look.exposure;
  }
}
