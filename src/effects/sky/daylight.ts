// From the physics of `scattering.ts` to what is drawn: the eye's adaptation, clouds, night, and the light on a scene.
import type { Uniforms } from '../../gl/draw.js';
import type { Sun } from '../../scene/look.js';
import { clamp, RADIANS_PER_DEGREE, type Vec3 } from '../../scene/math.js';
import { COLUMNS, ROWS, skyTable, transmittance } from './scattering.js';

export interface Daylight {
  table: Float32Array;
  sun: Sun;
  harmonics: Float32Array;
  /** Those of `atmosphere.glsl` and `atmosphere.frag.glsl`, but for the textures. */
  uniforms: Uniforms;
}

/** The sky's mean green in the table at noon, and on screen. */
const NOON_SKY = 0.021;
const NOON_SHOWN = 0.34;
/** The share of the stops lost toward dusk that the eye wins back, and the most that it can multiply by. */
const ADAPTATION = 0.66;
const MOST_GAIN = 2500;
/** The sun's irradiance on a scene, which brings a white surface close to the screen's white. */
const SUN_LIGHT = 3;
const DISC_BRIGHTNESS = 60;
const CLOUD_KILOMETRES = 2;
const NIGHT_SKY = [0.006, 0.011, 0.028];
/** Eyes adapt to the night more than a screen lets them, so things get this many night skies of extra light. */
const NIGHT_FILL = 2.5;
const GROUND_ALBEDO = [0.37, 0.36, 0.33];

export function daylight([heading, elevation]: readonly number[], clouds: number): Daylight {
  const [sine, cosine] = [Math.sin, Math.cos].map((trig) => (degrees: number) => trig(degrees * RADIANS_PER_DEGREE));
  const y = sine(elevation);
  const toSun: Vec3 = [sine(heading) * cosine(elevation), y, cosine(heading) * cosine(elevation)];
  const table = skyTable(y);

  // The sky's mean, and its first moment toward the sun's heading. Each texel counts by its share of the dome.
  const [mean, lean] = [
    [0, 0, 0],
    [0, 0, 0],
  ];
  table.forEach((value, at) => {
    const toward = 1 - 2 * ((((at >> 2) % COLUMNS) + 0.5) / COLUMNS) ** 2;
    const share = (8 * Math.floor(at / 4 / COLUMNS)) / (ROWS * ROWS * COLUMNS * Math.PI * Math.sqrt(2 + 2 * toward));
    if (at % 4 > 2) return;
    mean[at % 4] += value * share;
    lean[at % 4] += value * share * toward;
  });
  const gain = Math.min((NOON_SHOWN / NOON_SKY) * (NOON_SKY / mean[1]) ** ADAPTATION, MOST_GAIN);
  // Even a moonless sky glows a little, and most near the horizon.
  table.forEach((value, at) => (table[at] = value * gain + (NIGHT_SKY[at % 4] ?? 0) * (2 - (1.5 * at) / table.length)));

  const overcast = clouds ** 4;
  const risen = clamp(y / RADIANS_PER_DEGREE + 0.5, 0, 1);
  const low = transmittance(0.5, Math.max(y, 0.01));
  const sky = mean.map((value, c) => value * gain + NIGHT_SKY[c]);
  // Adaptation holds the sunlight up too, so that a low sun still models what it shines on.
  const color = low.map((value) => (SUN_LIGHT * value * risen * (1 - overcast)) / Math.sqrt(low[0])) as Vec3;
  // A layer of cloud is deep, and its top keeps the sun for longer.
  const atCloud = transmittance(CLOUD_KILOMETRES, Math.max(y, y / 2));
  const cloudLight = atCloud.map((value) => (value / (atCloud[0] + 1e-4) ** 0.7) * (0.95 - 0.6 * overcast));
  // Within a cloud, light scatters until it is nearly grey.
  const cloudShade = sky.map((value) => 0.45 * value + 0.4 * sky[1]);
  const dome = sky.map((value, c) => value + clouds * (cloudShade[c] + 0.4 * cloudLight[c] - value));
  const groundColor = dome.map((value, c) => GROUND_ALBEDO[c] * (value + (color[c] * Math.max(y, 0)) / Math.PI));

  // For two hemispheres, the first four terms are exact.
  const harmonics = new Float32Array(27);
  for (let c = 0; c < 3; c++) {
    harmonics[c] = (dome[c] + groundColor[c]) / 2 + NIGHT_FILL * NIGHT_SKY[c];
    harmonics[3 + c] = (dome[c] - groundColor[c]) / 2;
    harmonics[6 + c] = lean[c] * gain * (1 - clouds) * toSun[2];
    harmonics[9 + c] = lean[c] * gain * (1 - clouds) * toSun[0];
  }
  const uniforms = {
    toSun,
    clouds,
    cloudLight,
    cloudShade,
    groundColor,
    hazeColor: low.map((value) => value / low[0]),
    discColor: color.map((value) => (value * DISC_BRIGHTNESS) / SUN_LIGHT),
    starlight: clamp((-y / RADIANS_PER_DEGREE - 4) / 6, 0, 1),
  };
  return { table, sun: { direction: toSun, color }, harmonics, uniforms };
}
