import { mat4, vec3 } from 'gl-matrix';
import { Effect } from '../../render/effect.js';
import type { Frame } from '../../render/frame.js';
import { addBounds, clearBounds, emptyBounds } from '../../scene/bounds.js';
import { identity, isMirror, type Vec3 } from '../../scene/math.js';
import type { World } from '../../scene/world.js';
import { WaterDraw } from './water-draw.js';
import { heightAt, type Wave } from './waves.js';

export interface WaterSettings {
  waves: Wave[];
  /** Width and depth. Absent for a sea that reaches the horizon. */
  size?: readonly number[];
  /** Along a side of the water, or of each of an endless sea's tiles. */
  cells: number;
  /** Linear. */
  shallowColor: Vec3;
  deepColor: Vec3;
  clarity: number;
  foam: number;
  /** The slope of the waves that are too small for the list, and the metres over which their pattern repeats. */
  chop: readonly number[];
  mirrors: boolean;
  wireframe: 'none' | 'only' | 'overlay';
}

export interface Ripple {
  /** In the water's own axes. */
  x: number;
  z: number;
  bornAt: number;
  wavelength: number;
}

/** A surface of waves that lies in its own XZ plane. Its shape is a function of the time alone. */
export class Water extends Effect {
  settings!: WaterSettings;
  ripples: Ripple[] = [];
  /** How far the waves can reach up or down, and sideways. */
  tallest = 0;
  widest = 0;
  mirrored = false;
  readonly toLocal = identity();
  readonly #draws = new WeakMap<Frame, WaterDraw>();

  override get needs(): Effect['needs'] {
    return 'edges';
  }

  configure(settings: WaterSettings): void {
    this.settings = settings;
    this.tallest = settings.waves.reduce((sum, wave) => sum + Math.abs(wave.amplitude), 0);
    this.widest = settings.waves.reduce((sum, wave) => sum + wave.sway, 0);
    this.endless = !settings.size;
    this.moved();
  }

  protected override placed(): void {
    const { size } = this.settings;
    // A scale of 0 leaves it no surface.
    this.visible &&= !!mat4.invert(this.toLocal, this.worldMatrix);
    this.mirrored = isMirror(this.worldMatrix);
    const max = size && ([size[0] / 2 + this.widest, this.tallest, size[1] / 2 + this.widest] as Vec3);
    const min = max && (vec3.negate([0, 0, 0], max) as Vec3);
    this.bounds = min && addBounds(clearBounds(this.bounds ?? emptyBounds()), { min, max: max! }, this.worldMatrix);
  }

  /** A world point in the water's own axes. */
  localOf(point: ArrayLike<number>): Vec3 {
    return vec3.transformMat4([0, 0, 0], point as Vec3, this.toLocal) as Vec3;
  }

  /** Whether there is water over or under a point in its own axes. */
  covers([x, , z]: Vec3): boolean {
    const { size } = this.settings;
    return !size || (Math.abs(x) <= size[0] / 2 && Math.abs(z) <= size[1] / 2);
  }

  /** The world height of the surface over a world point. */
  heightAt(x: number, z: number, time: number): number {
    const point = this.localOf([x, this.worldMatrix[13], z]);
    point[1] = heightAt(this.settings.waves, point[0], point[2], time);
    return vec3.transformMat4(point, point, this.worldMatrix)[1];
  }

  collect(frame: Frame): void {
    // Water shows in no mirror of water's, and is not among the opaque things that glass refracts.
    if (frame.linear || (this.bounds && !frame.camera.sees(this.bounds))) return;
    if (!this.#draws.has(frame)) this.#draws.set(frame, new WaterDraw(this));
    this.#draws.get(frame)!.collect(frame);
  }
}

export const watersIn = (world: World): Water[] =>
  [...world.effects].filter((effect): effect is Water => effect instanceof Water && effect.visible);
