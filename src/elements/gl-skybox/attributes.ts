import {
  DEGREES,
  METRES,
  number,
  parseFlag,
  parseNumber,
  presence,
  termsOf,
  text,
  vector,
  type AttributeType,
} from '../core/attribute-types.js';

const angles = vector([0, 0, 0], { units: DEGREES });

export const SKYBOX_ATTRIBUTES = {
  /** The URL of an equirectangular image, a cross or a strip of faces: JPEG, PNG, WebP, AVIF or Radiance HDR. */
  src: text(),
  /** The URLs of a cube's six faces: posx negx posy negy posz negz. */
  faces: {
    form: 'six URLs',
    fallback: [],
    parse(value) {
      if (typeof value === 'object') return termsOf(value).map(String);
      // A URL may hold a comma, and people leave spaces in file names: the first way of splitting that gives six is it.
      const split = (gap: RegExp) =>
        String(value)
          .split(gap)
          .flatMap((url) => url.trim() || []);
      const ways = [/[,;]?\s+/, /[,;\n]/, /[\s,;]+/].map(split);
      return ways.find((urls) => urls.length === 6) ?? ways[2];
    },
  } as AttributeType<string[]>,
  /** The sun's heading and its elevation. With an image, it adds a sun's light and shadows only if it is set. */
  sun: vector([60, 30], { units: DEGREES }, [2]),
  /** How much of the atmosphere is cloud, from 0 to 1. Bare, half. */
  clouds: {
    form: 'nothing, or a number from 0 to 1',
    fallback: 0.3,
    parse(value) {
      const on = parseFlag(value);
      return on === undefined ? parseNumber(value, { min: 0, max: 1, units: { '%': 0.01 } }) : on ? 0.5 : 0;
    },
  } as AttributeType<number>,
  /** Turns the sky: one angle about Y, or three about X, then Y, then Z. */
  rotation: {
    ...angles,
    form: `1 or ${angles.form}`,
    parse: (value) => angles.parse(termsOf(value).length === 1 ? [0, ...termsOf(value), 0] : value),
  } as AttributeType<number[]>,
  /** Multiplies the background and the light. */
  intensity: number(1, { min: 0 }),
  /** Blurs the background, from 0 to 1. The light stays as it is. */
  blurriness: number(0, { min: 0, max: 1 }),
  /** The camera's height in the photograph. Projects its lower half onto a floor, for things to stand on. */
  ground: number(0, { units: METRES, min: 0 }),
  /** Gives way to the next sky in the view, and hides all inside it. */
  hidden: presence(),
};
