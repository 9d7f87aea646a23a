import type { DrawState, Uniforms } from '../../gl/draw.js';
import { cached } from '../../gl/cache.js';
import type { Gpu } from '../../gl/gpu.js';
import { programFor, shaderSource, type Program } from '../../gl/program.js';
import { Target, targetFor, type TargetKind } from '../../gl/target.js';
import { Effect, Layer, type Drawable } from '../../render/effect.js';
import type { Frame, Glaze, ShaderExtension } from '../../render/frame.js';
import { drawPass, passVertex } from '../../render/pass.js';
import { FrameShader } from '../../render/shader.js';
import { clamp } from '../../scene/math.js';
import blur from './blur.frag.glsl';
import feed from './feed.glsl';
import overlay from './overlay.frag.glsl';

const FEED: ShaderExtension = { key: 'bloom', glsl: feed };
const PLAIN: TargetKind = { color: 'bytes', depth: 'buffer', light: true };
const MULTISAMPLED: TargetKind = { ...PLAIN, multisampled: true };
const ADD: DrawState = { blend: 'add', noDepthTest: true };
/** Unlike a sum, this has less effect on what is already bright, as more light would. */
const SCREEN: DrawState = { blend: 'screen', noDepthTest: true };

const PICK = shaderSource(passVertex, `#define THRESHOLD\n${blur}`);
const BLUR = shaderSource(passVertex, blur);
const DEVELOP = new FrameShader('#define DEVELOP\n', passVertex, blur);
const OVERLAY = shaderSource(passVertex, overlay);

/** Light is stored up to this many times the threshold. The cap also keeps a single hot pixel from flashing. */
const RANGE = 32;
/** Half a step of the stored light, by which white may be read as brighter than it is. */
const ROUNDING = 0.5 / 1023;
/** The pyramid starts at a quarter of the picture's size, or at half for one lower than this. */
const SMALL_PICTURE_PIXELS = 360;
/** It ends about this high, so that the glow reaches as far across the picture at any resolution. */
const COARSEST_PIXELS = 10;
/** Each level gives this much of what the finer one before it does. */
const FALLOFF = 0.85;

function pyramidOf({ height }: Frame) {
  const shrink = height < SMALL_PICTURE_PIXELS ? 2 : 4;
  // A fraction, by which the last level fades in, so that nothing jumps as a view is resized.
  const depth = Math.max(Math.log2(height / shrink / COARSEST_PIXELS), 0);
  return { shrink, depth, last: Math.ceil(depth) };
}

const resolvedLight = cached((gpu, _source: Target) => new Target(gpu, { color: 'light' }));

/** Blurs the bright light that the frame's shaders wrote beside their colour, and lays it over the picture. */
export class Bloom extends Effect implements Glaze, Drawable {
  strength = 0;
  threshold = 1;
  readonly layer = Layer.overlay;
  readonly order = Infinity;

  readonly #levels: TargetKind[] = [];
  readonly #glowKind: TargetKind = { color: 'bytes' };
  readonly #taps = new Float32Array(4);
  readonly #knee = new Float32Array(2);
  readonly #uniforms: Uniforms = { taps: this.#taps, threshold: this.#knee };
  #pick?: Program;
  #blur?: Program;
  #develop?: Program;
  #overlay?: Program;
  #glow?: Target;

  target(needs: Effect['needs']): TargetKind {
    return needs === 'edges' ? MULTISAMPLED : PLAIN;
  }

  get #range(): number {
    return RANGE * Math.max(this.threshold, 1);
  }

  override extend(frame: Frame): void {
    if (frame.glaze !== this) return;
    frame.extensions.push(FEED);
    frame.uniforms.bloomRange = this.#range;
  }

  collect(frame: Frame): void {
    if (frame.glaze !== this) return;
    this.#pick = programFor(frame.gpu, PICK);
    this.#blur = programFor(frame.gpu, BLUR);
    this.#develop = DEVELOP.program(frame);
    this.#overlay = programFor(frame.gpu, OVERLAY);
    // Now, since the first half-float target makes the page wait for all that the GPU has been given.
    const { gpu, width, height } = frame;
    const { shrink, last } = pyramidOf(frame);
    for (let level = 0; level <= last; level++) {
      const kind = (this.#levels[level] ??= { color: 'float' });
      targetFor(gpu, kind).resize(Math.ceil(width / (shrink << level)), Math.ceil(height / (shrink << level)));
    }
    frame.queue.push(this);
  }

  draw(frame: Frame): void {
    const { gpu } = frame;
    const { shrink, depth, last } = pyramidOf(frame);
    const finest = targetFor(gpu, this.#levels[0]);
    this.#pickBrightLight(frame, finest, shrink);

    let coarse = finest;
    for (let level = 1; level <= last; level++) {
      const fine = coarse;
      this.#step(gpu, this.#blur, fine, (coarse = targetFor(gpu, this.#levels[level])), 1, 1);
    }
    let total = 1;
    for (let level = last - 1; level >= 0; level--) {
      const weight = FALLOFF * clamp(depth - level, 0, 1);
      const fine = targetFor(gpu, this.#levels[level]);
      this.#step(gpu, this.#blur, coarse, fine, 0.6, weight, ADD);
      total = 1 + total * weight;
      coarse = fine;
    }
    this.#glow = targetFor(gpu, this.#glowKind).resize(finest.width, finest.height);
    this.#step(gpu, this.#develop, finest, this.#glow, 0.6, (this.strength * this.#range) / total);
    frame.bindTarget();
  }

  apply({ gpu, target }: Frame): void {
    // Bloom may have been switched on while a picture without it was on its way to the screen.
    if (!target?.kind.light || !this.#glow) return;
    this.#uniforms.source = this.#glow.color;
    drawPass(gpu, this.#overlay, this.#uniforms, SCREEN);
  }

  #pickBrightLight(frame: Frame, finest: Target, shrink: number): void {
    const { gpu, width, height } = frame;
    const { gl } = gpu;
    const target = frame.target!;
    const light = resolvedLight(gpu, target).resize(target.width, target.height);
    frame.bindTarget();
    target.discardDepth();
    gl.readBuffer(gl.COLOR_ATTACHMENT1);
    target.copyTo(light, width, height);
    gl.readBuffer(gl.COLOR_ATTACHMENT0);

    this.#knee[0] = this.threshold / this.#range + ROUNDING;
    this.#knee[1] = (this.threshold * 1.5) / this.#range + 3 * ROUNDING;
    this.#taps[2] = width / light.width;
    this.#taps[3] = height / light.height;
    this.#step(gpu, this.#pick, light, finest, shrink / 4, 1, undefined, width, height);
  }

  /** `reach` is in the source's pixels, of which the picture has `width` by `height`. */
  #step(
    gpu: Gpu,
    program: Program | undefined,
    source: Target,
    destination: Target,
    reach: number,
    weight: number,
    state?: DrawState,
    width = source.width,
    height = source.height,
  ): void {
    this.#taps[0] = reach / width;
    this.#taps[1] = reach / height;
    this.#uniforms.source = source.color;
    this.#uniforms.weight = weight;
    destination.bind();
    drawPass(gpu, program, this.#uniforms, state);
  }
}
