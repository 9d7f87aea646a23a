import { draw, type DrawState, type Uniforms } from '../../gl/draw.js';
import { NO_INPUTS, vertexArray } from '../../gl/vertex-array.js';
import { Effect, Layer, type Drawable } from '../../render/effect.js';
import type { Frame } from '../../render/frame.js';
import { FrameShader } from '../../render/shader.js';
import type { SkyLight } from '../../scene/environment.js';
import type { Sun } from '../../scene/look.js';
import vertex from './sky.vert.glsl';

/** What a sky looks like. */
export interface Painter {
  /** Gets what it needs onto the GPU and sets its uniforms. Gives nothing while that is not ready. */
  paint(frame: Frame, uniforms: Uniforms): FrameShader | undefined;
}

export interface SkySource extends Painter {
  /** Absent until `loadLight` is done, since a sky that lights nothing has no need of it. */
  readonly light?: SkyLight;
  readonly sun?: Sun;
  loadLight?(): Promise<unknown>;
}

/** The fragment shader gets `vRay`, and multiplies by the uniforms `intensity` and `opacity`. */
export const skyShader = (fragment: string, defines = ''): FrameShader => new FrameShader(defines, vertex, fragment);

const PLAIN: DrawState = { noDepthWrite: true };
/** The shares of a cross-fade sum to one, over a cleared target. */
const FADING: DrawState = { noDepthWrite: true, blend: 'add' };

/** Draws a source behind everything else. */
export class Sky extends Effect implements Drawable {
  readonly layer = Layer.background;
  readonly order = 0;
  opacity = 1;
  intensity = 1;
  /** The sky's own axes in the world, column by column. */
  readonly axes = [1, 0, 0, 0, 1, 0, 0, 0, 1];
  /** In the sky's own axes. */
  sun?: Sun;
  /** Drawn in place of the source. */
  painter?: Painter;
  readonly uniforms: Uniforms = { skyAxes: this.axes };
  #shader?: FrameShader;

  constructor(readonly source: SkySource) {
    super();
    this.sun = source.sun;
  }

  collect(frame: Frame): void {
    const { uniforms } = this;
    uniforms.opacity = this.opacity;
    uniforms.intensity = this.intensity;
    this.#shader = (this.painter ?? this.source).paint(frame, uniforms);
    if (this.#shader?.program(frame)) frame.queue.push(this);
  }

  draw(frame: Frame): void {
    draw(frame.gpu, {
      program: this.#shader!.program(frame),
      vertices: vertexArray(frame.gpu, NO_INPUTS),
      mode: 'triangles',
      count: 3,
      state: this.opacity < 1 ? FADING : PLAIN,
      uniforms: [frame.uniforms, this.uniforms],
    });
  }
}
