import { languageOf } from './strings.js';

/** A number as the page's language writes it, to four digits, and never in the exponent form. */
export function figureFor(element: Element, value: number): string {
  const options = Math.abs(value) < 1000 ? { maximumSignificantDigits: 4 } : { maximumFractionDigits: 0 };
  // A page's `lang` may be anything, and `Intl` throws at what is not a language.
  const [language] = /^[a-z]{2,3}\b/.exec(languageOf(element)) ?? ['en'];
  return value.toLocaleString(language, options);
}
