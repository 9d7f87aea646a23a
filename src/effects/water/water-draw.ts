import { vec3 } from 'gl-matrix';
import { onDemand } from '../../gl/cache.js';
import { draw, type DrawCall, type DrawState, type Uniforms } from '../../gl/draw.js';
import { defineAll } from '../../gl/program.js';
import { NO_INPUTS, vertexArray } from '../../gl/vertex-array.js';
import { Layer, type Drawable } from '../../render/effect.js';
import type { Frame } from '../../render/frame.js';
import { FrameShader } from '../../render/shader.js';
import { addBounds, clearBounds, emptyBounds } from '../../scene/bounds.js';
import type { Vec3 } from '../../scene/math.js';
import surface from './surface.glsl';
import type { Mirror } from './surroundings.js';
import { layTiles, tileGrid, type TileSurvey } from './tiles.js';
import { MOST_RIPPLES, WaterUniforms } from './water-uniforms.js';
import fragment from './water.frag.glsl';
import type { Water } from './water.js';
import vertex from './water.vert.glsl';
import waves from './waves.glsl';

/** In one draw: with the waves, well within the 256 uniform vectors that every device has. */
const TILES = 128;
/** The shortest wave gets at least this many cells, where the eye is near enough. */
const CELLS_PER_WAVE = 8;
/** Up to this, less than a part in 255 of the imagined floor would show. */
const FLOOR_UNSEEN_CLARITY = 0.32;
const BOTH_SIDES: DrawState = { polygonOffset: [1, 1] };
const FROM_ABOVE: DrawState = { ...BOTH_SIDES, cull: 'back' };

// What can change between frames and needs other shaders, as bits.
const REFRACTS = 1;
const SKY_IMAGE = 2;
const RIPPLED = 4;
const FROM_BELOW = 8;

const surroundingsModule = onDemand(() => import('./surroundings.js'));

const shaders = new Map<string, FrameShader>();

function shaderFor(defines: string): FrameShader {
  if (!shaders.has(defines)) {
    const around = surroundingsModule.loaded?.glsl ?? '';
    shaders.set(defines, new FrameShader(defines, waves + vertex, waves + surface + around + fragment));
  }
  return shaders.get(defines)!;
}

/** One body of water, as one frame draws it. */
export class WaterDraw implements Drawable, TileSurvey {
  layer: number = Layer.opaque;
  order = 0;
  x = 0;
  z = 0;
  height = 0;
  finest = 1;
  horizon = 0;
  flatBeyond = 0;

  readonly #water: Water;
  readonly #uniforms = new WaterUniforms();
  readonly #tiles: number[] = [];
  readonly #model = new Float32Array(16);
  readonly #own = { tiles: new Float32Array(TILES * 4), model: this.#model, eyeHeight: 0 };
  readonly #eye: Vec3 = [0, 0, 0];
  readonly #box = emptyBounds();
  readonly #worldBox = emptyBounds();
  #frame!: Frame;
  #calls: (DrawCall & { shader: FrameShader })[] = [];
  #settings?: object;
  #variant = -1;
  #mirror?: Mirror;

  constructor(water: Water) {
    this.#water = water;
  }

  collect(frame: Frame): void {
    const water = this.#water;
    const { gpu, world } = (this.#frame = frame);
    const { settings, worldMatrix } = water;
    const uniforms: Uniforms = this.#uniforms.values;
    const refracts = world.meshes.size > 0;
    const surroundings = refracts || settings.mirrors ? surroundingsModule(gpu) : undefined;
    if (!surroundings && (refracts || settings.mirrors)) return;
    if (settings.mirrors) (this.#mirror ??= new surroundings!.Mirror(frame)).draw(frame, worldMatrix, uniforms);

    this.#layOut(frame);
    this.#uniforms.update(frame, water, this.x, this.z);
    // The underside may show from below the crests, and faces the other way in a mirrored world.
    const low =
      vec3.transformMat4(this.#eye, frame.camera.position, water.toLocal)[1] < water.tallest || water.mirrored;
    const variant =
      (refracts ? REFRACTS : 0) |
      (uniforms.environmentCube ? SKY_IMAGE : 0) |
      (water.ripples.length ? RIPPLED : 0) |
      (low ? FROM_BELOW : 0);
    if (variant !== this.#variant || settings !== this.#settings) this.#plan(frame, (this.#variant = variant));
    for (const call of this.#calls) {
      call.program = call.shader.program(frame);
      call.vertices = vertexArray(gpu, NO_INPUTS);
      Object.assign(call, tileGrid(gpu, settings.cells, call.mode === 'lines'));
    }
    // With nothing to show through it, it goes before the sky and spares that half of its pixels.
    this.layer = refracts ? Layer.refractive : Layer.opaque;
    frame.queue.push(this);
  }

  #plan(frame: Frame, variant: number): void {
    const { waves, size, wireframe, mirrors, clarity } = (this.#settings = this.#water.settings);
    const GROUPS = Math.ceil(waves.length / 4) || 1;
    // Written out, since a loop over uniforms is far slower wherever the driver does not unroll it.
    const add = (_: unknown, at: number) =>
      `addWaves(waveMotion[${at}],waveSize[${at * 2}],waveSize[${at * 2 + 1}],a,b);`;
    const shared = defineAll({ TILES, GROUPS, 'EACH_GROUP(a,b)': Array.from({ length: GROUPS }, add).join('') });
    const call = (mode: DrawCall['mode'], defines: string) => ({
      mode,
      count: 0,
      state: variant & FROM_BELOW || size ? BOTH_SIDES : FROM_ABOVE,
      shader: shaderFor(shared + defines),
      uniforms: [frame.uniforms, this.#uniforms.values, this.#own],
    });
    const features = defineAll({
      REFRACTS: !!(variant & REFRACTS),
      SEE_THROUGH: !!(variant & REFRACTS) || clarity > FLOOR_UNSEEN_CLARITY,
      ENVIRONMENT_MAP: !!(variant & SKY_IMAGE),
      RIPPLES: !!(variant & RIPPLED) && MOST_RIPPLES,
      FROM_BELOW: !!(variant & FROM_BELOW),
      MIRRORS: mirrors,
    });
    this.#calls = wireframe === 'only' ? [] : [call('triangles', features)];
    if (wireframe !== 'none')
      this.#calls.push(call('lines', `#define LINES(color) ${wireframe === 'only' ? 'color' : 'vec3(1)'}\n`));
  }

  #layOut({ camera }: Frame): void {
    const { settings, worldMatrix, toLocal, tallest } = this.#water;
    const { size, waves, cells } = settings;
    const eye = vec3.transformMat4(this.#eye, camera.orthographic ? camera.target : camera.position, toLocal);
    const scale = Math.hypot(toLocal[0], toLocal[1], toLocal[2]);
    this.x = size ? 0 : eye[0];
    this.z = size ? 0 : eye[2];
    this.height = camera.orthographic ? camera.orthoHeight * scale : Math.max(Math.abs(eye[1]) - tallest, 0);
    this.#own.eyeHeight = size ? -1 : this.height;
    this.#model.set(worldMatrix);
    for (let axis = 0; axis < 3; axis++) {
      const anchor = worldMatrix[axis] * this.x + worldMatrix[8 + axis] * this.z + worldMatrix[12 + axis];
      this.#model[12 + axis] = anchor - camera.position[axis];
    }

    this.#tiles.length = 0;
    if (size) return void this.#tiles.push(-size[0] / 2, -size[1] / 2, size[0], size[1]);
    let [shortest, longest] = [100, 0];
    for (const { wavenumber } of waves) {
      shortest = Math.min(shortest, (2 * Math.PI) / wavenumber);
      longest = Math.max(longest, (2 * Math.PI) / wavenumber);
    }
    this.finest = (shortest * cells) / CELLS_PER_WAVE;
    // Where the vertex shader has faded the longest wave out.
    this.flatBeyond = 1.5 * longest * cells;
    this.horizon = Math.max(camera.far * scale * 2, this.finest);
    layTiles(this, this.#tiles);
  }

  sees(x: number, z: number, width: number): boolean {
    const { tallest, widest, worldMatrix } = this.#water;
    vec3.set(this.#box.min, x - widest, -tallest, z - widest);
    vec3.set(this.#box.max, x + width + widest, tallest, z + width + widest);
    return this.#frame.camera.sees(addBounds(clearBounds(this.#worldBox), this.#box, worldMatrix));
  }

  draw(frame: Frame): void {
    const tiles = this.#tiles;
    if (this.layer === Layer.refractive) surroundingsModule.loaded!.copyScene(frame);
    for (const call of this.#calls) {
      for (let start = 0; start < tiles.length; start += TILES * 4) {
        const count = Math.min(tiles.length - start, TILES * 4);
        for (let i = 0; i < count; i++) this.#own.tiles[i] = tiles[start + i];
        call.instances = count / 4;
        draw(frame.gpu, call);
      }
    }
  }
}
