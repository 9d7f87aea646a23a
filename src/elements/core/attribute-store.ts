import type { AttributeTable } from './attribute-types.js';

type Values = Record<string, unknown>;

export const attributeName = (property: string): string => property.replace(/[A-Z]/g, '-$&').toLowerCase();

/** What one class of tag works out once from its table. */
export class AttributeSchema {
  readonly defaults: Values = {};
  /** From attribute names to property names. */
  readonly properties = new Map<string, string>();

  constructor(readonly table: AttributeTable) {
    for (const name in table) {
      this.defaults[name] = table[name].fallback;
      this.properties.set(attributeName(name), name);
    }
  }
}

function same(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (!(Array.isArray(a) || ArrayBuffer.isView(a))) return false;
  const [first, second] = [a as unknown[], b as unknown[] | undefined];
  return first.length === second?.length && first.every((item, index) => same(item, second[index]));
}

/** One tag's values. What is set hides a preset's values, which hide the defaults, by the chain of prototypes. */
export class AttributeStore {
  readonly values: Values;
  /** The last value of each attribute that could not be read, so that setting it again says nothing more. */
  #refused?: Map<string, string>;
  readonly #schema: AttributeSchema;

  constructor(schema: AttributeSchema) {
    this.#schema = schema;
    this.values = Object.create(schema.defaults);
  }

  /** Gives whether the value changed, and tells `complain` of one that cannot be read. */
  set(name: string, given: unknown, complain: (message: string) => void): boolean {
    const type = this.#schema.table[name];
    const { values } = this;
    const before = values[name];
    const wasSet = Object.hasOwn(values, name);
    if (typeof given === 'string') given = given.trim();
    const value = given === null || given === undefined ? undefined : type.parse(given);
    // Frameworks write empty text to clear a property.
    if (value !== undefined || !(given || given === 0 || Number.isNaN(given))) this.#refused?.delete(name);
    else {
      const shown = String(given).slice(0, 60);
      if (this.#refused?.get(name) !== shown) {
        complain(`${attributeName(name)}="${shown}" was ignored: expected ${type.form}.`);
      }
      (this.#refused ??= new Map()).set(name, shown);
    }
    if (value === undefined) delete values[name];
    else values[name] = value;
    return type.restarts ? wasSet || value !== undefined : !same(before, values[name]);
  }

  usePreset(preset: object | undefined): void {
    Object.setPrototypeOf(this.values, { ...this.#schema.defaults, ...preset });
  }
}
