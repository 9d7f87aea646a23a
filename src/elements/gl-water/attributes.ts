import { MOST_WAVES } from '../../effects/water/waves.js';
import {
  color,
  DEGREES,
  flag,
  keyword,
  METRES,
  number,
  parseNumber,
  termsOf,
  vector,
  type AttributeType,
} from '../core/attribute-types.js';
import { PRESETS } from './presets.js';

const WAVE_TERMS = [
  { units: METRES },
  { units: METRES, min: 1e-3 },
  { units: DEGREES },
  { auto: true },
  { min: 0, max: 1 },
];

function parseWaves(value: unknown): number[][] | undefined {
  if (/^none$/i.test(String(value))) return [];
  const listed =
    typeof value === 'object'
      ? termsOf(value)
      : String(value)
          .split(/[;\n]/)
          .map((wave) => wave.trim());
  const waves = listed
    .filter(Boolean)
    .map((wave) => termsOf(wave).map((term, at) => parseNumber(term, WAVE_TERMS[at])));
  const readable = waves.every((terms) => terms.length >= 3 && terms.length <= 5 && !terms.includes(undefined));
  return readable && value !== '' && waves.length <= MOST_WAVES ? (waves as number[][]) : undefined;
}

const extent = vector([], { units: METRES, min: 1e-6 }, [1, 2]);
const { ocean } = PRESETS;

export const WATER_ATTRIBUTES = {
  /** Sets the defaults of the other attributes. Those given here are the ocean's. */
  preset: keyword(['ocean', 'pool', 'lake', 'storm']),
  /** Each is `amplitude · sin(2π (d − speed · time) / wavelength)` at a distance `d` along its heading. Speed is deep water's if absent or `auto`. Steepness, from 0 to 1, sharpens the crests. */
  waves: {
    form: `up to ${MOST_WAVES} of "amplitude wavelength heading speed? steepness?" split by ";", or none`,
    fallback: ocean.waves,
    parse: parseWaves,
  } as AttributeType<number[][]>,
  /** Multiplies the height of every wave. 0 is a mirror. */
  waveScale: number(1, { min: 0 }),
  /** The width along X and the depth along Z. */
  size: {
    form: `${extent.form}, or infinite`,
    fallback: 'infinite',
    parse: (value) => (/^infinite$/i.test(String(value)) ? 'infinite' : extent.parse(value)),
  } as AttributeType<number[] | 'infinite'>,
  /** Cells along a side. By default, enough for the waves. An infinite sea has this many near the eye, and ever larger ones beyond. */
  subdivisions: number(undefined, { min: 1, max: 1024 }),
  /** The colour of shallow water, and of light through a crest. */
  color: color(ocean.color),
  /** The colour of deep water. */
  deepColor: color(ocean.deepColor),
  /** How well what lies beneath shows: not at all at 0, for about a metre at 0.5, and at any depth at 1. */
  clarity: number(ocean.clarity, { min: 0, max: 1 }),
  /** How much foam there is on crests and at shores. */
  foam: number(ocean.foam, { min: 0, max: 1 }),
  /** `scene` mirrors the models too, and draws them a second time for that. */
  reflections: keyword(['sky', 'scene']),
  /** The pointer makes rings. */
  ripples: flag(),
  /** Shows the grid: alone when bare or `only`, or as an `overlay`. */
  wireframe: keyword(['none', 'only', 'overlay'], 'only'),
};
