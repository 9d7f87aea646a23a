import { parentOf } from '../core/tag.js';

const ENGLISH = {
  view: '3D view',
  start: 'Show in 3D',
  loading: 'Loading',
  hint: 'Drag to turn',
  pause: 'Pause',
  play: 'Play',
  toolbar: 'Camera',
  'turn-left': 'Turn left',
  'turn-right': 'Turn right',
  'turn-up': 'Turn up',
  'turn-down': 'Turn down',
  'pan-left': 'Move left',
  'pan-right': 'Move right',
  'pan-up': 'Move up',
  'pan-down': 'Move down',
  'zoom-in': 'Zoom in',
  'zoom-out': 'Zoom out',
  'move-forward': 'Go forward',
  'move-back': 'Go back',
  lookHelp: 'Drag or use the arrow keys to turn. Pinch, scroll or press + and − to zoom.',
  walkHelp: 'Move with W, A, S, D or the arrow keys. Drag, or add Shift to the arrows, to look around.',
  reset: 'Reset the view',
  fullscreen: 'Full screen',
  help: 'Drag or use the arrow keys to turn. Add Shift to move. Pinch, scroll or press + and − to zoom.',
};

/** All the words that a view shows or gives to a screen reader. */
export type Strings = typeof ENGLISH;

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

/** The words in the language of the nearest `lang` attribute. `wait` is given any download that this starts. */
export function stringsFor(element: Element, wait: (download: Promise<unknown>) => void): Strings {
  let holder: Element | undefined = element;
  while (holder && !holder.getAttribute('lang')) holder = parentOf(holder);
  const dialect = holder?.getAttribute('lang')!.toLowerCase() ?? 'en';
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
