import { vec3 } from 'gl-matrix';
import { onDemand } from '../../gl/cache.js';
import { draw, type DrawState, type Uniforms } from '../../gl/draw.js';
import type { Gpu } from '../../gl/gpu.js';
import { defineAll } from '../../gl/program.js';
import { NO_INPUTS, vertexArray } from '../../gl/vertex-array.js';
import { Effect, Layer, type Drawable } from '../../render/effect.js';
import type { Frame } from '../../render/frame.js';
import { FrameShader } from '../../render/shader.js';
import { addBounds, emptyBounds } from '../../scene/bounds.js';
import type { Camera } from '../../scene/camera.js';
import { extentOf } from './extent.js';
import { History, type Batch } from './history.js';
import fragmentChunk from './particle.frag.glsl';
import sharedChunk from './particle.glsl';
import vertexChunk from './particle.vert.glsl';
import type { Settings } from './settings.js';
import shapesChunk from './shapes.glsl';
import { spraysOf, type Spray } from './sprays.js';

const copies = onDemand(() => import('../../render/copies.js'));

/** Shaders get the time only as multiples of 0.1 rad/s, so it can wrap here, long before float32 grows coarse. */
const PERIOD_SECONDS = 20 * Math.PI;
const CROSS_FADE_SECONDS = 0.4;
/** A particle this small has no edge to speak of where it meets a surface, so the frame's depth is not copied for it. */
const LEAST_SOFT_METRES = 0.1;

/** Of weather that surrounds the camera, about one in this many is in sight, so that many more are drawn. */
const AROUND_PER_SEEN = 4;
const MOST_MULTIPLIED = 250_000;

const ERASE: DrawState = { blend: 'erase', noDepthWrite: true };
const NO_POINTER: Float32Array = new Float32Array(3);
const poses = new Float32Array(32);
const births = new Float32Array(4);
const batchUniforms = { poses, births, first: 0, opacity: 1 };

/** An emitter and its particles. */
export class Particles extends Effect implements Drawable {
  readonly layer = Layer.blended;
  order = 0;
  history = new History();
  /** Call `moved` after setting this. */
  settings!: Settings;
  /** Those for a burst, which a `view` emitter lets go from a point. */
  burstSettings!: Settings;
  /** Gives the sprite's image, and its width and height as fractions of the longer. */
  texture?: (gpu: Gpu) => Uniforms;
  /** Where the pointer is in `camera`'s picture, from −1 to 1, and how hard it repels. */
  pointer?: { camera: Camera; field: Float32Array };
  /** The camera can turn, so a `view` emitter fills the world around it instead of a flat picture. */
  surrounds = false;
  /** The view's own near and far. Those that are fitted to its content cut no particle off. */
  readonly depthRange = new Float32Array(2);
  #former?: { history: History; since: number };
  readonly #uniforms = {
    axes: new Float32Array(9),
    lens: new Float32Array(3),
    depthRange: this.depthRange,
    pointer: NO_POINTER,
    phase: 0,
  };

  /** Starts a new history. The old one's particles fade out as the new one's fade in. */
  crossFade(time: number): void {
    this.#former = { history: this.history, since: time };
    this.history = new History();
  }

  forget(): void {
    this.#former = undefined;
    this.history = new History();
  }

  /** Gives whether anything moves. */
  advance(time: number): boolean {
    const { history, settings, worldMatrix } = this;
    if (history.stream.length && this.visible) history.advance(time, settings, worldMatrix);
    else history.restart(time, settings, worldMatrix);
    if (this.#former && time > this.#former.since + CROSS_FADE_SECONDS) this.#former = undefined;
    return this.visible && (history.isActive(time) || !!this.#former);
  }

  protected override placed(): void {
    const { settings } = this;
    this.bounds =
      settings.emitter === 'view' || !settings.rate
        ? undefined
        : addBounds(emptyBounds(), extentOf(settings), this.worldMatrix);
  }

  override collect(frame: Frame): void {
    // Weather is all around the eye, so it is nearer than anything else.
    this.order = this.bounds ? -frame.camera.depthOf(this.bounds) : 0;
    // Before any particle needs them, so that a first burst waits for nothing.
    const { settings, burstSettings, history } = this;
    this.#prepare(frame, settings.rate ? settings : burstSettings);
    for (const batch of history.bursts) this.#prepare(frame, batch.settings);
    this.texture?.(frame.gpu);
    frame.queue.push(this);
  }

  #prepare(frame: Frame, settings: Settings): void {
    for (const spray of spraysOf(settings)) this.#program(frame, spray);
  }

  #isSoft(frame: Frame, { settings }: Spray): boolean {
    return frame.world.meshes.size > 0 && !!frame.target && !settings.inPixels && settings.size[1] >= LEAST_SOFT_METRES;
  }

  #textured(spray: Spray): boolean {
    return !!this.texture && spray.share === 1;
  }

  /** Only what is in use is compiled. */
  #program(frame: Frame, spray: Spray) {
    const soft = this.#isSoft(frame, spray);
    const depthChunk = soft ? copies(frame.gpu)?.copiesGlsl : '';
    if (depthChunk === undefined) return;
    const textured = this.#textured(spray);
    const { pointer, surrounds } = this;
    const shader = (spray.shaders[+soft + 2 * +textured + 4 * +!!pointer + 8 * +surrounds] ??= new FrameShader(
      spray.defines +
        defineAll({
          CORNERS: textured ? 6 : spray.corners,
          FADES_AT_SOLIDS: soft,
          TEXTURED: textured,
          POINTER: !!pointer,
          SURROUNDS: surrounds,
        }),
      sharedChunk + vertexChunk,
      sharedChunk + depthChunk + shapesChunk + fragmentChunk,
    ));
    return shader.program(frame);
  }

  draw(frame: Frame): void {
    const { camera, time } = frame;
    const { pointer } = this;
    const uniforms = Object.assign(this.#uniforms, this.texture?.(frame.gpu));
    const { axes, lens } = uniforms;
    axes.set(camera.right);
    axes.set(camera.above, 3);
    axes.set(camera.back, 6);
    lens[0] = camera.projection[0];
    lens[1] = camera.projection[5];
    lens[2] = vec3.distance(camera.position, camera.target);
    uniforms.phase = time % PERIOD_SECONDS;
    uniforms.pointer = pointer?.camera === camera ? pointer.field : NO_POINTER;

    const former = this.#former;
    const share = former ? (time - former.since) / CROSS_FADE_SECONDS : 1;
    if (former) this.#drawBatches(frame, former.history.batches, 1 - share);
    this.#drawBatches(frame, this.history.stream, share);
    this.#drawBatches(frame, this.history.bursts, 1);
  }

  /** All flames, then all embers: the program changes once, however long the trail. */
  #drawBatches(frame: Frame, batches: Batch[], opacity: number): void {
    batchUniforms.opacity = opacity;
    // Added to daylight, flames and sparks would be white. So they first hide what is behind them, as they hide the page.
    const hasBackdrop = frame.world.meshes.size > 0 || frame.world.effects.size > 1;
    for (const erasing of hasBackdrop ? [true, false] : [false]) {
      for (const index of [0, 1]) {
        for (const batch of batches) {
          const spray = spraysOf(batch.settings)[index];
          if (spray && (spray.burns || !erasing)) this.#drawBatch(frame, batch, spray, erasing ? ERASE : spray.state);
        }
      }
    }
  }

  /** Ages and places are worked out here in doubles, so the shader's numbers stay small however long the page is open. */
  #drawBatch(frame: Frame, batch: Batch, spray: Spray, state: DrawState): void {
    const { gpu, time, camera } = frame;
    const { settings } = spray;
    const around = this.surrounds && settings.emitter === 'view' && settings.rate * settings.life[1] < MOST_MULTIPLIED;
    const share = spray.share * (around ? AROUND_PER_SEEN : 1);
    const { start, end, from, to } = batch;
    const before = batch.before * share;
    const total = batch.after * share - before;
    const interval = (end - start) / total;
    const expired = time - settings.life[1] - start;
    const first = Math.floor(before + (expired > 0 ? expired / interval : 0)) + 1;
    // At an absurd time, rounding could make it any number.
    const count = Math.min(Math.floor(batch.after * share) - first + 1, Math.ceil(settings.life[1] / interval));
    if (!(count > 0)) return;

    births[0] = time - start - (first - before) * interval;
    births[1] = interval;
    births[2] = (first - before) / total;
    births[3] = from === to ? 0 : 1 / total;
    poses.set(from);
    poses.set(to, 16);
    for (let axis = 0; axis < 3; axis++) {
      poses[12 + axis] = from[12 + axis] - camera.position[axis];
      poses[28 + axis] = to[12 + axis] - camera.position[axis];
    }
    // Seeds, and a burst and a stream, lie far apart among the 2³² numbers.
    batchUniforms.first = (first + ((settings.seed + (interval ? 0 : 0.5)) % 1e6) * 2654435761) | 0;
    const program = this.#program(frame, spray);
    if (program && this.#isSoft(frame, spray)) copies.loaded!.copyDepth(frame);
    draw(gpu, {
      program,
      vertices: vertexArray(gpu, NO_INPUTS),
      mode: 'triangles',
      count: count * (this.#textured(spray) ? 6 : spray.corners),
      state,
      uniforms: [frame.uniforms, this.#uniforms, spray.uniforms, batchUniforms],
    });
  }
}
