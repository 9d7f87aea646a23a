import { vec3 } from 'gl-matrix';
import { MOST_RIPPLES, RIPPLE_SECONDS } from '../../effects/water/water-uniforms.js';
import { Water, type WaterSettings } from '../../effects/water/water.js';
import { toWaves } from '../../effects/water/waves.js';
import type { PickRay } from '../../scene/camera.js';
import { clamp } from '../../scene/math.js';
import type { AttributeTable, PropertiesOf, ValuesOf } from '../core/attribute-types.js';
import { applyPlacement, PLACEMENT_ATTRIBUTES } from '../core/child.js';
import { readColor, toLinear } from '../core/colors.js';
import { flushChanges, type Changed } from '../core/tag.js';
import { cameraControls, orbit, VIEW_ATTRIBUTES } from '../view/attributes.js';
import type { Clock } from '../view/clock.js';
import type { Stage } from '../view/stage.js';
import { View } from '../view/view.js';
import { WATER_ATTRIBUTES } from './attributes.js';
import { PRESETS, SCENERY } from './presets.js';

const ATTRIBUTES = {
  ...PLACEMENT_ATTRIBUTES,
  ...VIEW_ATTRIBUTES,
  ...WATER_ATTRIBUTES,
  /** How the visitor moves the camera. With `none` the view is no Tab stop. */
  cameraControls: cameraControls('none', 'orbit'),
  /** The camera's heading, its angle down from +Y, and its distance from the target. Each preset has its own. */
  cameraOrbit: orbit(SCENERY.ocean.cameraOrbit),
};

const FRAMING_ORBIT = '20deg 60deg 80%';
/** An endless sea's `subdivisions` span this many of its smallest tiles. */
const TILES_ACROSS = 8;
/** Waves that are tall for their length get finer tiles, so that none is flattened while it is over a few pixels high. */
const TILE_CELLS_PER_TALLNESS = 360;
/** A ring's wavelength, as a share of the picture's height where it starts, so that it shows from any distance. */
const RIPPLE_SIZE = 0.025;
const LEAST_RIPPLE_PIXELS = 10;

/**
 * A sea, a lake or a pool. Alone it is a view, with a sky of its own if it is infinite; inside a view it joins that world.
 *
 * @tag gl-water
 * @fires error, warning, pick, pick-miss, hover, camera-change, context-lost, context-restored
 */
export class GlWater extends View {
  static override attributeTable: AttributeTable = ATTRIBUTES;
  /** @internal */
  declare readonly values: ValuesOf<typeof ATTRIBUTES>;

  readonly #water = new Water(this);
  #epoch = 0;
  #listening?: AbortController;

  protected override get nests(): boolean {
    return true;
  }

  protected override get usualFieldOfView(): number {
    return 40;
  }

  protected override apply(changed: Changed, stage: Stage): void {
    const { values } = this;
    const { cameraOrbit } = values;
    if (changed('preset', 'size')) {
      const framed = Object.hasOwn(values, 'size') && values.size !== 'infinite';
      this.usePreset({
        ...PRESETS[values.preset],
        cameraOrbit: framed ? FRAMING_ORBIT : SCENERY[values.preset].cameraOrbit,
      });
      if (values.cameraOrbit !== cameraOrbit) this.reapply('cameraOrbit');
    }
    super.apply(changed, stage);
    applyPlacement(this.node, values, changed);
    if (changed(...Object.keys(WATER_ATTRIBUTES))) this.#water.configure(this.#settings());
    if (changed()) {
      this.node.add(this.#water);
      stage.tickers.add(this.#tick);
      stage.pickers.add(this.#pick);
    }
    if (this.alone && changed('preset', 'size')) {
      stage.viewpoint.rig.radius = values.size === 'infinite' ? 20 : Math.hypot(...values.size) / 2;
      stage.track(this.#bringSky(stage));
    }
    if (changed('ripples')) stage.track(this.#followPointer(stage));
  }

  #settings(): WaterSettings {
    const { waves, waveScale, size, subdivisions, clarity, foam, reflections, wireframe, preset } = this.values;
    const [slope, width] = SCENERY[preset].chop;
    const colorOf = (name: 'color' | 'deepColor') =>
      toLinear(readColor(this, name, this.values[name]) ?? readColor(this, name, PRESETS[preset][name])!);
    const endless = size === 'infinite';
    const shortest = Math.min(...waves.map(([, wavelength]) => wavelength));
    const tallness = Math.max(
      0,
      ...waves.map(([amplitude, wavelength]) => Math.abs(amplitude * waveScale) / wavelength),
    );
    // Tiles of an endless sea meet by halving, so theirs must be even.
    const cells = endless
      ? 2 *
        Math.ceil((subdivisions ? subdivisions / TILES_ACROSS : clamp(TILE_CELLS_PER_TALLNESS * tallness, 8, 40)) / 2)
      : Math.round(subdivisions ?? clamp((16 * Math.max(...size)) / shortest, 16, 192));
    return {
      waves: toWaves(waves, waveScale),
      size: endless ? undefined : size,
      cells,
      shallowColor: colorOf('color'),
      deepColor: colorOf('deepColor'),
      clarity,
      foam,
      chop: [waves.some(([amplitude]) => amplitude) ? slope * Math.sqrt(Math.min(waveScale, 2)) : 0, width],
      mirrors: reflections === 'scene',
      wireframe,
    };
  }

  #hasSky = false;

  async #bringSky(stage: Stage): Promise<void> {
    if (this.values.size !== 'infinite' && !this.#hasSky) return;
    await stage.started;
    const { offerSky } = await import('./own-sky.js');
    this.#hasSky = this.values.size === 'infinite';
    offerSky(stage, this.#hasSky ? SCENERY[this.values.preset] : undefined);
  }

  async #followPointer(stage: Stage): Promise<void> {
    this.#listening?.abort();
    const { signal } = (this.#listening = new AbortController());
    if (!this.values.ripples) return;
    (await import('./pointing.js')).followPointer(stage, this.#water, (x, z) => this.ripple(x, z), signal);
  }

  readonly #pick = async (ray: PickRay) =>
    (await import('./pointing.js')).pickWater(this.#water, ray, this.stage?.clock.time ?? 0);

  readonly #tick = ({ time, epoch }: Clock): boolean => {
    const { ripples, settings, visible } = this.#water;
    while (ripples.length && (epoch !== this.#epoch || time - ripples[0].bornAt > RIPPLE_SECONDS)) ripples.shift();
    this.#epoch = epoch;
    return visible && !!this.stage && (ripples.length > 0 || settings.chop[0] > 0);
  };

  protected override leave(stage: Stage): void {
    super.leave(stage);
    stage.tickers.delete(this.#tick);
    stage.pickers.delete(this.#pick);
    this.#listening?.abort();
  }

  /** The world height of the surface over a world point, at the view's present `time`. */
  heightAt(x: number, z: number): number {
    flushChanges();
    const { stage } = this;
    if (!stage) return NaN;
    stage.world.update();
    return this.#water.heightAt(x, z, stage.clock.time);
  }

  /** Starts a ring at a world point. Setting the view's `time` clears them. */
  ripple(x: number, z: number): void {
    const { stage } = this;
    if (!stage || !Number.isFinite(x + z)) return;
    stage.sync();
    const { camera } = stage.viewpoint;
    const water = this.#water;
    const point = [x, water.worldMatrix[13], z];
    const [localX, , localZ] = water.localOf(point);
    const share = Math.max(RIPPLE_SIZE, LEAST_RIPPLE_PIXELS / (stage.size.cssHeight || Infinity));
    const wavelength = share * camera.heightAt(vec3.distance(camera.position, point));
    water.ripples = [
      ...water.ripples.slice(1 - MOST_RIPPLES),
      { x: localX, z: localZ, bornAt: stage.clock.time, wavelength },
    ];
    stage.invalidate();
  }
}

export interface GlWater
  extends PropertiesOf<typeof WATER_ATTRIBUTES>, PropertiesOf<Omit<typeof PLACEMENT_ATTRIBUTES, 'alt'>> {}
