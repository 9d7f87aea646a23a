import {
  color,
  flag,
  keyword,
  METRES,
  number,
  parseFlag,
  parseNumber,
  termsOf,
  text,
  type AttributeType,
  type ValuesOf,
} from '../core/attribute-types.js';
import { MODEL_ATTRIBUTES } from '../model/attributes.js';
import { hudParts, VIEW_ATTRIBUTES } from '../view/attributes.js';

/** In one spelling: an axis and a percentage, an axis and metres, or four numbers. */
function parseSection(value: unknown): string | undefined {
  const terms = termsOf(value).map((term) => String(term).toLowerCase());
  const [axis, place = '50%', extra] = terms;
  if (axis === 'none' || parseFlag(axis) === false) return '';
  if (/^[+-]?[xyz]$/.test(axis)) {
    const amount = parseNumber(place, { units: { ...METRES, '%': 1 } });
    return amount === undefined || extra ? undefined : `${axis} ${amount}${place.endsWith('%') ? '%' : ''}`;
  }
  const plane = terms.map((term) => parseNumber(term, { units: METRES }));
  if (plane.length === 4 && !plane.includes(undefined) && plane.slice(0, 3).some(Boolean)) return plane.join(' ');
}

export const VIEWER_ATTRIBUTES = {
  ...MODEL_ATTRIBUTES,
  /** How dark a soft shadow under the model is: 0 for none, 1 for a full one. */
  shadowIntensity: number(0, { min: 0 }),
  /** Draws the parts apart. At 1, each is twice as far from the model's middle. */
  explode: number(0, { min: 0, max: 1, units: { '%': 0.01 } }),
  /** Cuts the model with a plane, keeps the side toward the negative axis or normal, and caps closed solids. */
  section: {
    form: 'an axis and a place on it, such as "x 40%" or "-y 2cm"; or a normal and a distance, "nx ny nz d"',
    fallback: '',
    parse: parseSection,
  } as AttributeType<string>,
  /** The colour of a section's caps. By default each has a darker shade of its part's. */
  sectionColor: color(),
  /** What a click does: selects a part, or chooses one of two points to measure between. */
  tool: keyword(['none', 'select', 'measure']),
  /** The visitor may drop or choose files, a folder or a zip. They are shown, and sent nowhere. */
  droppable: flag(),
  /** On a phone, a button hands the model to Scene Viewer or Quick Look. */
  ar: flag(),
  /** The URL of a USDZ file, without which an iPhone has no AR. */
  iosSrc: text(),
  /** With `fixed`, the visitor cannot resize the model in AR. */
  arScale: keyword(['auto', 'fixed']),
  /** What the model stands or hangs on in Scene Viewer. */
  arPlacement: keyword(['floor', 'wall']),
  /** What to show over the picture, besides progress, errors, a drag hint and a pause button. `none` hides those too. */
  hud: hudParts('parts dimensions variants animation explode section '),
};

export const ATTRIBUTES = { ...VIEW_ATTRIBUTES, ...VIEWER_ATTRIBUTES };

export type ViewerValues = ValuesOf<typeof ATTRIBUTES>;
