import { draw, type DrawState } from '../../gl/draw.js';
import { NO_INPUTS, vertexArray } from '../../gl/vertex-array.js';
import { Effect, Layer, type Drawable } from '../../render/effect.js';
import type { Frame } from '../../render/frame.js';
import { FrameShader } from '../../render/shader.js';
import type { Vec3 } from '../../scene/math.js';
import fragment from './grid.frag.glsl';
import vertex from './grid.vert.glsl';

const SHADER = new FrameShader('', vertex, fragment);
const STATE: DrawState = { blend: 'alpha', noDepthWrite: true };
/** In radii of the content. */
const REACH = 2.5;
const GAP = 0.002;

/** Level lines a power of ten apart, with every tenth one stronger. They pass through the world's origin. */
export class Grid extends Effect implements Drawable {
  readonly layer = Layer.blended;
  readonly order = -Infinity;

  /** `site` gives the middle of the floor, and the radius of what stands on it. */
  constructor(readonly site: () => [Vec3, number]) {
    super();
  }

  collect(frame: Frame): void {
    if (!frame.outer && SHADER.program(frame)) frame.queue.push(this);
  }

  draw(frame: Frame): void {
    const [[x, y, z], radius] = this.site();
    const [eyeX, eyeY, eyeZ] = frame.camera.position;
    const cell = 10 ** Math.round(Math.log10(radius / 6));
    const middle = [x - eyeX, y - GAP * radius - eyeY, z - eyeZ, REACH * radius];
    draw(frame.gpu, {
      program: SHADER.program(frame),
      vertices: vertexArray(frame.gpu, NO_INPUTS),
      mode: 'triangles',
      count: 6,
      state: STATE,
      uniforms: [frame.uniforms, { middle, cells: [(x / cell) % 10, (z / cell) % 10, cell] }],
    });
  }
}
