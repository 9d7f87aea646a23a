/** How one attribute, and the property of the same name, is read. */
export interface AttributeType<Value> {
  /** What is accepted, in words that finish "expected …". */
  form: string;
  fallback: Value;
  /** Takes trimmed text, or whatever a script assigned. Gives `undefined` for what cannot be read. */
  parse(value: unknown): Value | undefined;
  /** Setting it counts as a change even when the value is the same. */
  restarts?: boolean;
}

/** By camelCase property name. Each entry's JSDoc becomes the attribute's documentation. */
export type AttributeTable = Record<string, AttributeType<unknown>>;
export type ValuesOf<Table extends AttributeTable> = { readonly [Name in keyof Table]: Table[Name]['fallback'] };
/** A property gives its typed value. It takes that or the attribute's text, and `null` or `undefined` for the default. */
export type PropertiesOf<Table extends AttributeTable> = {
  [Name in Exclude<keyof Table, keyof HTMLElement>]: Table[Name]['fallback'] | string | boolean | null | undefined;
};

/** Each suffix, with what it multiplies by. */
export type Units = Record<string, number>;
export const METRES: Units = { m: 1, cm: 0.01, mm: 0.001, in: 0.0254 };
export const DEGREES: Units = { deg: 1, rad: 180 / Math.PI, turn: 360 };
export const SECONDS: Units = { s: 1, ms: 0.001 };

export interface NumberOptions {
  units?: Units;
  min?: number;
  max?: number;
  /** `auto` is accepted, and read as `NaN`. */
  auto?: boolean;
}

export function parseNumber(term: unknown, { units, min = -Infinity, max = Infinity, auto }: NumberOptions = {}) {
  // Most terms are plain numbers, and a scene may have some hundred thousand.
  let value = typeof term === 'number' || /^-?[\d.]+$/.test(term as string) ? Number(term) : NaN;
  if (Number.isNaN(value)) {
    const text = String(term).toLowerCase();
    if (auto && (text === 'auto' || Number.isNaN(term))) return NaN;
    const [, digits, unit] = /^([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*(.*)/s.exec(text) ?? [];
    value = Number(digits) * (unit ? (units?.[unit] ?? NaN) : 1);
  }
  return Number.isFinite(value) && value >= min && value <= max ? value : undefined;
}

/** The terms of a list, whether it is text split by spaces or commas, or an array. */
export const termsOf = (value: unknown): unknown[] =>
  typeof value === 'object' ? Array.from(value as unknown[]) : String(value).split(/[\s,]+/);

function describe({ units, min, max, auto }: NumberOptions): string {
  const range = min === undefined ? '' : max === undefined ? ` of at least ${min}` : ` from ${min} to ${max}`;
  return range + (units ? ` (${Object.keys(units).join(', ')})` : '') + (auto ? ', or auto' : '');
}

export const number = <Fallback extends number | undefined>(
  fallback: Fallback,
  options: NumberOptions = {},
): AttributeType<number | Fallback> => ({
  form: `a number${describe(options)}`,
  fallback,
  parse: (value) => parseNumber(value, options),
});

export function numberOrAuto(options: NumberOptions): AttributeType<number | 'auto'> {
  const { form, parse } = number(0, { ...options, auto: true });
  return { form, fallback: 'auto', parse: (value) => (Number.isNaN(parse(value)) ? 'auto' : parse(value)) };
}

/** `counts` lists how many terms may be given. Fewer than the most are filled out by repeating the last. */
export const vector = <Fallback extends number[] | undefined>(
  fallback: Fallback,
  options: NumberOptions = {},
  counts = [3],
): AttributeType<number[] | Exclude<Fallback, number[]>> => ({
  form: `${counts.join(' or ')} numbers${describe(options)}`,
  fallback: fallback as number[],
  parse(value) {
    const terms = termsOf(value).map((term) => parseNumber(term, options));
    const allAuto = terms.length === 1 && Number.isNaN(terms[0]);
    if (terms.includes(undefined) || !(allAuto || counts.includes(terms.length))) return;
    while (terms.length < Math.max(...counts)) terms.push(terms[terms.length - 1]);
    return terms as number[];
  },
});

/** Whether a value is one of the ways to say on or off. */
export function parseFlag(value: unknown): boolean | undefined {
  const text = String(value).toLowerCase();
  return text === '' || text === 'true' ? true : text === 'false' ? false : undefined;
}

export const flag = (): AttributeType<boolean> => ({
  form: 'true, false or nothing',
  fallback: false,
  parse: parseFlag,
});

/** The first word is the default. With `bare`, the attribute also works as a flag between that and `none`. */
export const keyword = <const Word extends string>(words: Word[], bare?: NoInfer<Word>): AttributeType<Word> => ({
  form: `one of ${words.join(', ')}`,
  fallback: words[0],
  parse(value) {
    const on = bare && parseFlag(value);
    const word = on ? bare : on === false ? 'none' : String(value).toLowerCase();
    return words.find((candidate) => candidate === word);
  },
});

export const text = (fallback = ''): AttributeType<string> => ({ form: 'text', fallback, parse: String });

export const HEX_COLOR = /^#[\da-f]{6}$/i;

/** WebKit's parser takes quadratic time on a long run of brackets. */
const isColor = (value: string) => HEX_COLOR.test(value) || (value.length < 1000 && CSS.supports('color', value));

/** Kept as written, since `var()` and `currentColor` depend on where the tag is. See `colors.ts`. */
export const color = (fallback = ''): AttributeType<string> => ({
  form: 'a CSS colour',
  fallback,
  parse: (value) => (typeof value === 'string' && isColor(value) ? value : undefined),
});

/** An attribute of `HTMLElement`'s, which is on whenever it is present. */
export const presence = (): AttributeType<boolean> => ({ form: 'anything', fallback: false, parse: () => true });
