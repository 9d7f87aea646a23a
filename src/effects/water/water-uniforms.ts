import { vec3 } from 'gl-matrix';
import type { Uniforms } from '../../gl/draw.js';
import { samplerFor, type Sampled, type Sampler, type Texture } from '../../gl/texture.js';
import { setEnvironment } from '../../render/environment-light.js';
import type { Frame } from '../../render/frame.js';
import type { Sun } from '../../scene/look.js';
import { chopTexture } from './chop.js';
import type { Water } from './water.js';
import { MOST_WAVES, phaseAt } from './waves.js';

export const MOST_RIPPLES = 12;
/** A ring spreads by this many of its wavelengths a second, and is gone after `RIPPLE_SECONDS`. */
const RIPPLE_SPEED = 4;
export const RIPPLE_SECONDS = 2.75;

/** Each layer's width as a factor of the middle one's, its turn in radians, and its drift in widths a second. */
const CHOP_LAYERS = [
  [0.31, 0.55, 0.085],
  [1, -0.35, 0.05],
  [9.2, 0.15, 0.009],
];
const CHOP_TEXELS = 128;
/** Clamped, and filtered within the nearest mip level. */
const ONE_LEVEL = [0x812f, 0x812f, 0x2701, 0x2601].join();
/** For a view with no sky: a clear day. */
const PLAIN_SUN: Sun = { direction: [-0.55, 0.6, -0.58], color: [2.4, 2.3, 2.1] };
const PLAIN_SKY = [0.33, 0.4, 0.5];

/** The uniforms of the water's shaders. Phases and offsets are wrapped in doubles, so any place and time is smooth. */
export class WaterUniforms {
  readonly values = {
    waveMotion: new Float32Array(MOST_WAVES * 4),
    waveSize: new Float32Array(MOST_WAVES * 2),
    chopMaps: new Float32Array(18),
    chopTurns: new Float32Array(6),
    up: new Float32Array(3),
    chopSize: new Float32Array(2),
    ripples: new Float32Array(MOST_RIPPLES * 4),
    toSun: new Float32Array(3),
    sunColor: new Float32Array(3),
    skyColor: new Float32Array(3),
  };

  readonly #sky: { texture?: Texture; sampler?: Sampler } = {};

  /** `x` and `z` are the point of the water from which the shaders measure. */
  update(frame: Frame, water: Water, x: number, z: number): void {
    const { waves, chop, shallowColor, deepColor, clarity, foam, cells } = water.settings;
    const { waveMotion, waveSize, chopMaps, chopTurns, up, chopSize, ripples } = this.values;
    const { time } = frame;
    waveSize.fill(0);
    for (let i = 0; i < waves.length; i++) {
      const wave = waves[i];
      const group = i >> 2;
      const lane = i & 3;
      waveMotion[group * 16 + lane] = wave.x;
      waveMotion[group * 16 + lane + 4] = wave.z;
      waveMotion[group * 16 + lane + 8] = wave.wavenumber;
      waveMotion[group * 16 + lane + 12] = phaseAt(wave, x, z, time) % (2 * Math.PI);
      waveSize[group * 8 + lane] = wave.amplitude;
      waveSize[group * 8 + lane + 4] = wave.sway;
    }

    const wind = waves.length ? Math.atan2(waves[0].x, waves[0].z) : 0;
    for (let i = 0; i < 3; i++) {
      const layer = CHOP_LAYERS[i];
      const width = chop[1] * layer[0];
      const cosine = (chopMaps[i * 6] = chopMaps[i * 6 + 3] = (chopTurns[i * 2] = Math.cos(wind + layer[1])) / width);
      const sine = (chopMaps[i * 6 + 1] = (chopTurns[i * 2 + 1] = Math.sin(wind + layer[1])) / width);
      chopMaps[i * 6 + 2] = -sine;
      chopMaps[i * 6 + 4] = (cosine * x - sine * z) % 1;
      // Short waves cross their own length sooner.
      chopMaps[i * 6 + 5] = (sine * x + cosine * z - (time * layer[2] * 3) / Math.sqrt(chop[1])) % 1;
    }
    chopSize[0] = chop[0];
    chopSize[1] = chop[1] / CHOP_TEXELS;

    for (let i = 0; i < MOST_RIPPLES; i++) {
      const ripple = water.ripples[i];
      ripples[i * 4] = ripple ? ripple.x - x : 0;
      ripples[i * 4 + 1] = ripple ? ripple.z - z : 0;
      ripples[i * 4 + 2] = 1 + RIPPLE_SPEED * (ripple ? time - ripple.bornAt : RIPPLE_SECONDS);
      ripples[i * 4 + 3] = ripple?.wavelength ?? 1;
    }

    const uniforms: Uniforms = this.values;
    uniforms.chop = chopTexture(frame.gpu);
    uniforms.shallowColor = shallowColor;
    uniforms.deepColor = deepColor;
    uniforms.murk = Math.min((0.5 * (1 - clarity)) / clarity ** 2, 1e4);
    uniforms.foam = foam;
    uniforms.cells = cells;
    uniforms.tallest = water.tallest || 1;
    vec3.normalize(up, vec3.set(up, water.worldMatrix[4], water.worldMatrix[5], water.worldMatrix[6]));
    this.#light(frame, chop[0]);
  }

  #light({ gpu, look, world }: Frame, chop: number): void {
    const { environment, environmentIntensity, environmentAxes } = look;
    const { toSun, sunColor, skyColor } = this.values;
    const uniforms: Uniforms = this.values;
    const sky = typeof environment === 'object' ? environment : undefined;
    setEnvironment(gpu, uniforms, sky);
    if (sky) {
      this.#sky.texture = uniforms.environmentCube as Texture;
      this.#sky.sampler = samplerFor(gpu, ONE_LEVEL);
      uniforms.environmentCube = this.#sky as Sampled;
      uniforms.skyLevel = Math.min(chop * 1.2, 0.5) * (uniforms.roughestLevel as number);
    }
    uniforms.environmentIntensity = environmentIntensity;
    uniforms.environmentAxes = environmentAxes;
    const plain = Number(environment === 'studio');
    for (let c = 0; c < 3; c++) {
      // The harmonics at a normal of +Y.
      const terms = sky?.harmonics;
      skyColor[c] =
        environmentIntensity * (terms ? terms[c] + terms[3 + c] - terms[18 + c] - terms[24 + c] : plain * PLAIN_SKY[c]);
      toSun[c] = PLAIN_SUN.direction[c];
      sunColor[c] = plain * PLAIN_SUN.color[c];
    }
    // The strongest directional light is the sun, whether a sky's or the page's own.
    let strongest = 0;
    for (const { light, visible, worldMatrix } of world.lights) {
      const { type, color } = light;
      if (!visible) continue;
      if (type === 'ambient') for (let c = 0; c < 3; c++) skyColor[c] += color[c];
      if (type !== 'directional' || color[0] + color[1] + color[2] <= strongest) continue;
      strongest = color[0] + color[1] + color[2];
      sunColor.set(color);
      const length = Math.hypot(worldMatrix[8], worldMatrix[9], worldMatrix[10]);
      for (let axis = 0; axis < 3; axis++) toSun[axis] = worldMatrix[8 + axis] / length;
    }
  }
}
