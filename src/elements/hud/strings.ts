import { parentOf } from '../core/tag.js';
import type { PANEL_ENGLISH } from './panel-strings.js';

const ENGLISH = {
  view: '3D view',
  start: 'Show in 3D',
  loading: 'Loading',
  hint: 'Drag to turn',
  pause: 'Pause',
  play: 'Play',
  lookHelp: 'Drag or use the arrow keys to turn. Pinch, scroll or press + and − to zoom.',
  walkHelp: 'Move with W, A, S, D or the arrow keys. Drag, or add Shift to the arrows, to look around.',
  help: 'Drag or use the arrow keys to turn. Add Shift to move. Pinch, scroll or press + and − to zoom.',
};

/** All the words that a view shows or gives to a screen reader. */
export type Strings = typeof ENGLISH & typeof PANEL_ENGLISH;
/** The English of those that only panels show comes with the panels. */
export type BasicStrings = typeof ENGLISH & Partial<Strings>;

const replaced: Record<string, Partial<Strings>> = {};
let translations: Record<string, Partial<Strings>> | undefined;
let loading: Promise<unknown> | undefined;

/** Views that must show their words again when those change. */
export const readers = new Set<{ requestUpdate(): void }>();

const refresh = () => readers.forEach((reader) => reader.requestUpdate());

/** Replaces words for a language, such as `de` or `pt-BR`. Those left out stay as they were. */
export function setStrings(language: string, strings: Partial<Strings>): void {
  Object.assign((replaced[language.toLowerCase()] ??= {}), strings);
  refresh();
}

/** The nearest `lang` attribute, in lower case. */
export function languageOf(element?: Element): string {
  return element ? element.getAttribute('lang')?.toLowerCase() || languageOf(parentOf(element)) : 'en';
}

/** The words in an element's language. `wait` is given any download that this starts. */
export function stringsFor(element: Element, wait: (download: Promise<unknown>) => void): BasicStrings {
  const dialect = languageOf(element);
  const [language] = dialect.split('-');
  if (language !== 'en' && !translations) {
    wait(
      (loading ??= import('./translations.js')
        .then(
          (module) => (translations = module.default),
          () => (translations = {}),
        )
        .then(refresh)),
    );
  }
  return { ...ENGLISH, ...replaced.en, ...translations?.[language], ...replaced[language], ...replaced[dialect] };
}
