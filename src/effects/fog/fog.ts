import { Effect } from '../../render/effect.js';
import type { Frame, ShaderExtension } from '../../render/frame.js';
import { isEmpty } from '../../scene/bounds.js';
import { srgbToLinear, type Vec4 } from '../../scene/math.js';
import glsl from './fog.glsl';
import { Horizon } from './horizon.js';

/** For fog of one colour, and for fog of the horizon's. */
const extensions = (key: string, curve: string): ShaderExtension[] =>
  ['', '#define FOG_HORIZON\n'].map((define) => ({
    key: key + define,
    glsl: `#define FOG ${curve}\n${define}${glsl}`,
  }));
const EXTENSIONS = { linear: extensions('linearFog', 'max(1.-depth,0.)'), exp: extensions('expFog', 'exp(-depth)') };

/** Exponential fog that is told no density hides 95% at its end. */
const DEPTH_AT_END = 3;
/** Where fog ends in a world that has nothing to measure. */
const USUAL_END_METRES = 200;
const TRANSPARENT: Vec4 = [0, 0, 0, 0];

/** Fades all that is drawn with its distance from the eye. Numbers that are `NaN` are chosen to suit the content. */
export class Fog extends Effect {
  mode: keyof typeof EXTENSIONS = 'linear';
  /** sRGB and alpha. Without one, things fade into the sky, or into the page where there is none. */
  color?: Vec4;
  start = NaN;
  end = NaN;
  density = NaN;
  readonly #horizons = new WeakMap<Frame, Horizon>();

  override extend(frame: Frame): void {
    // A map seen from far above would show nothing but fog.
    if (frame.camera.orthographic && !frame.root.camera.orthographic) return;
    if (!this.#horizons.has(frame)) this.#horizons.set(frame, new Horizon(frame));
    const skyColored = !this.color && this.#horizons.get(frame)!.draw(frame);
    frame.extensions.push(EXTENSIONS[this.mode][Number(skyColored)]);
    const stored = (frame.uniforms.fogColor ??= new Float32Array(4)) as Float32Array;
    const color = this.color ?? TRANSPARENT;
    for (let channel = 0; channel < 3; channel++) {
      stored[channel] = color[3] * (frame.linear ? srgbToLinear(color[channel]) : color[channel]);
    }
    stored[3] = color[3];
    this.#measure(frame.root, (frame.uniforms.fogRange ??= new Float32Array(2)) as Float32Array);
  }

  collect(): void {}

  /** Left to itself, fog starts a little short of the content's middle, and ends at its far side. */
  #measure({ world: { bounds, effects }, camera: { position } }: Frame, range: Float32Array): void {
    let gapSquared = 0;
    let middleSquared = 0;
    let widest = 0;
    for (let axis = 0; axis < 3; axis++) {
      const half = (bounds.max[axis] - bounds.min[axis]) / 2;
      const offset = Math.abs(bounds.min[axis] + half - position[axis]);
      gapSquared += Math.max(offset - half, 0) ** 2;
      middleSquared += offset ** 2;
      widest = Math.max(widest, half);
    }
    const exponential = this.mode === 'exp';
    const dense = exponential && this.density >= 0;
    const unmeasured = isEmpty(bounds);
    const nearSide = 0.25 * Math.sqrt(gapSquared) + 0.75 * Math.sqrt(middleSquared);
    const start = this.start >= 0 ? this.start : dense || unmeasured || this.end >= 0 ? 0 : nearSide;
    let farSide = unmeasured ? USUAL_END_METRES : Math.sqrt(middleSquared) + widest;
    // A sea goes on past what floats in it.
    for (const { visible, endless } of effects) {
      if (visible && endless && !unmeasured) farSide += USUAL_END_METRES;
    }
    const end = this.end >= 0 ? this.end : farSide > start ? farSide : start * 2;
    range[0] = start;
    // An end that is not past the start makes a wall.
    range[1] = dense ? this.density : (exponential ? DEPTH_AT_END : 1) / Math.max(end - start, 1e-9);
  }
}
