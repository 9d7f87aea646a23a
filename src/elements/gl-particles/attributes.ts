import { EMITTERS, SHAPES } from '../../effects/particles/settings.js';
import {
  color,
  DEGREES,
  keyword,
  METRES,
  number,
  parseNumber,
  SECONDS,
  termsOf,
  text,
  vector,
  type AttributeType,
  type ValuesOf,
} from '../core/attribute-types.js';
import { PLACEMENT_ATTRIBUTES } from '../core/child.js';
import { cameraControls, orbit, VIEW_ATTRIBUTES } from '../view/attributes.js';

/** Of a gradient or a curve. Each costs the shader a uniform and a step. */
const MOST_STOPS = 16;
const RANGE = [1, 2];

/** A vector, or one number for that much along an axis. */
function force(axis: number[]): AttributeType<number[]> {
  const { form, parse } = vector([0, 0, 0], {}, [1, 3]);
  return {
    form,
    fallback: [0, 0, 0],
    parse: (value) =>
      parse(value)?.map((term, index) => (termsOf(value)[1] === undefined ? term * axis[index] : term) || 0),
  };
}

/** Colours, and the percentages after them. Commas and spaces split them, except inside brackets. */
export function stopsOf(gradient: string): string[] {
  let depth = 0;
  const mark = (letter: string) => {
    depth += +(letter === '(') - +(letter === ')');
    return depth || letter === ')' ? letter : '\0';
  };
  return gradient.replace(/[()\s,;]/g, mark).match(/[^\0]+/g) ?? [];
}

export const shareOf = (term: string): number | undefined =>
  term.endsWith('%') ? parseNumber(term, { units: { '%': 0.01 } }) : undefined;

export const PARTICLE_ATTRIBUTES = {
  /** Sets defaults for the other attributes. */
  preset: keyword(['none', 'fire', 'smoke', 'sparks', 'fountain', 'snow', 'rain', 'confetti', 'stars']),
  /** How many are alive at once. */
  count: number(1000, { min: 0 }),
  /** Births a second, in place of `count`. With 0 there are only bursts. */
  rate: number(undefined, { min: 0 }),
  /** How long each lives: seconds, or a least and a most. */
  life: vector([2, 3], { units: SECONDS, min: 0 }, RANGE),
  /** How fast each starts: metres a second, or a least and a most. */
  speed: vector([0.2, 0.5], { units: METRES }, RANGE),
  /** How wide each is: a length, or a least and a most. In `px` it is the same at any distance. */
  size: {
    form: '1 or 2 numbers of at least 0 (m, cm, mm, in, px)',
    fallback: '0.015 0.1',
    parse(value) {
      const unit = /px/i.test(String(value)) ? 'px' : '';
      const range = vector(undefined, { units: unit ? { px: 1 } : METRES, min: 0 }, RANGE).parse(value);
      return range?.map((term) => term + unit).join(' ');
    },
  } as AttributeType<string>,
  /** Factors of the size, spread evenly from birth to death. */
  sizeOverLife: {
    form: `1 to ${MOST_STOPS} numbers of at least 0`,
    fallback: [1],
    parse(value) {
      const factors = termsOf(value).map((term) => parseNumber(term, { min: 0 }));
      return factors.length && factors.length <= MOST_STOPS && !factors.includes(undefined) ? factors : undefined;
    },
  } as AttributeType<number[]>,
  /** A gradient from birth to death, alpha included, such as `white, gold 20%, transparent`. A `confetti` or a `star` keeps one of them. */
  colors: {
    form: `1 to ${MOST_STOPS} CSS colours, each with or without a percentage`,
    fallback: '#ffb34000 #ffb340 20% #ff4f9a #6a5cff #2f8cff00',
    parse(value) {
      const terms = stopsOf(String(value));
      const isColor = terms.map(color().parse);
      const valid = terms.every((term, index) => isColor[index] || (isColor[index - 1] && shareOf(term) !== undefined));
      return valid && isColor[0] && isColor.filter(Boolean).length <= MOST_STOPS ? terms.join(' ') : undefined;
    },
  } as AttributeType<string>,
  /** Which way they start. It turns with the tag. */
  direction: vector([0, 1, 0]),
  /** The largest angle from `direction`. 180 is every way. */
  spread: number(180, { units: DEGREES, min: 0, max: 360 }),
  /** An acceleration in m/s². One number pulls down. */
  gravity: force([0, -1, 0]),
  /** The velocity of the air, which carries them along. One number blows toward +X. */
  wind: force([1, 0, 0]),
  /** How quickly they slow to the air's speed: by a factor of e in 1 / `drag` seconds. */
  drag: number(0, { min: 0 }),
  /** How far eddies push them off their way, in metres. */
  turbulence: number(0, { units: METRES, min: 0 }),
  /** Where they are born. `view` fills the picture. */
  emitter: keyword([...EMITTERS]),
  /** How far a sphere, a box or a disc is across: one length, or one for each axis. A disc lies flat. */
  emitterSize: vector([1, 1, 1], { units: METRES, min: 0 }, [1, 2, 3]),
  /** How each is drawn. A `flame` also throws embers. */
  shape: keyword([...SHAPES]),
  /** An image to draw for each: a URL, or the `#id` of an `<img>` or a `<canvas>`, which is read once. `colors` multiplies it. */
  texture: text(),
  /** Whether they add light, or cover what is behind them. */
  blend: keyword(['alpha', 'add']),
  /** What the pointer does to those near it. */
  pointer: keyword(['none', 'attract', 'repel']),
  /** Another number gives other luck. */
  seed: number(0),
};

export const ATTRIBUTES = {
  ...PLACEMENT_ATTRIBUTES,
  ...VIEW_ATTRIBUTES,
  ...PARTICLE_ATTRIBUTES,
  /** How the visitor moves the camera. With `none` the view is no Tab stop, and clicks go through it to the page. */
  cameraControls: cameraControls('none', 'orbit'),
  /** The camera's heading, its angle down from +Y, and its distance from the target. `100%` just frames the particles. */
  cameraOrbit: orbit('0deg 90deg 105%'),
};

export type ParticleValues = ValuesOf<typeof ATTRIBUTES>;
