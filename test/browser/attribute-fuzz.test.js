import { expect } from 'chai';
import '../support/page.js';
import { seededRandom } from '../support/random.js';
import { TAGS } from './contract/tags.js';

const WORDS = [
  ...' ,;:=%#.-+e()\n',
  ...['0', '1', '-1', '.5', '99', '1e9', '1e999', '1e-999', 'NaN', 'Infinity', 'auto', 'none', 'true', 'red', '#f00'],
  ...['m', 'deg', 'px', 's', 'rgb(', 'var(--a)', 'constructor', '__proto__', 'length'],
];
const NOT_TEXT = [0, -1, 1e300, NaN, Infinity, true, false, [], [1], [1, 2, 3], [[], null], ['a', {}], {}, () => {}];
/** A reader that took the square of this would outlast the test's time limit many times over. */
const LONG = 400_000;

function numbersIn(value) {
  if (typeof value === 'number') return [value];
  return value && typeof value === 'object' && !(value instanceof Node) ? Object.values(value).flatMap(numbersIn) : [];
}

for (const tag of Object.keys(TAGS)) {
  describe(`each attribute of <${tag}>`, () => {
    const types = Object.entries(customElements.get(tag).attributeTable);

    it('gives a value with no infinity in it, or nothing, for any text and any other value', () => {
      const { choose, integer } = seededRandom(1);
      const word = () => choose(WORDS) + choose(['', ' ']);
      const texts = Array.from({ length: 500 }, () =>
        Array.from({ length: integer(1, 8) }, word)
          .join('')
          .trim(),
      );
      const faults = new Map();
      for (const [name, { parse }] of types) {
        for (const given of [...texts, ...NOT_TEXT]) {
          try {
            if (numbersIn(parse(given)).some((number) => Math.abs(number) === Infinity)) throw new Error('infinite');
          } catch (error) {
            faults.set(name, `${JSON.stringify(given)}: ${error.message}`);
          }
        }
      }
      expect([...faults].join('\n')).to.equal('');
    });

    it('reads long text in a time that grows with its length', () => {
      for (const [, { parse }] of types) {
        for (const piece of ['1', ' ', '(']) expect(() => parse(`1${piece.repeat(LONG)}!\n!`)).not.to.throw();
      }
    });
  });
}
