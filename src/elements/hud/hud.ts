import type { Stage } from '../view/stage.js';
import { stringsFor, type BasicStrings } from './strings.js';

/** With `false`, the attribute is removed. Setting an equal value would make an image load again. */
function setAttributes(element: Element, attributes: Record<string, string | false>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

/**
 * What every view shows over its picture. None of it needs WebGL. It is plain DOM, as Lit's templates would be an
 * eighth of a page's download: they come with `Panels`, for the views that show more.
 */
export class Hud {
  /** Called after each update. */
  readonly listeners = new Set<(strings: BasicStrings) => void>();
  readonly #shown = new Map<string, HTMLElement>();
  /** A view that only its page has paused is a still, and gets no pause button. */
  #pauseUsed = false;
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
    stage.surface.part.add('picture');
  }

  update(): void {
    const stage = this.#stage;
    const { host, values, status, clock, surface } = stage;
    const { alt, poster, loading } = values;
    const { progress, errors, revealed } = status;
    const strings = stringsFor(host, (download) => stage.track(download));
    const waitsForClick = loading === 'interaction' && !stage.isStarted;
    const steerable = values.cameraControls !== 'none' && !waitsForClick;
    const on = !values.hud.includes('none');
    const { running } = clock;

    if (!surface.parentNode) host.renderRoot.prepend(surface);
    setAttributes(surface, {
      tabindex: steerable && '0',
      // Screen readers pass the arrow keys on only to an application. With no words and no controls it is decoration.
      role: steerable ? 'application' : !!alt && 'img',
      'aria-label': alt || (steerable && strings.view),
      'aria-description': steerable && strings[stage.viewpoint.controls?.help ?? 'help'],
      'data-touch': steerable && (Object.hasOwn(values, 'touchAction') ? values.touchAction : 'until-chosen'),
    });

    this.#show('img', 'poster', !!poster && !revealed, {
      alt: '',
      loading: loading === 'eager' ? loading : 'lazy',
      src: poster,
    });
    this.#show('button', 'start', waitsForClick, {}, strings.start, () => {
      stage.start();
      host.focus();
    });
    this.#show('progress', 'progress', on && progress !== undefined, {
      'aria-label': strings.loading,
      value: progress! >= 0 && `${progress}`,
    });
    const standIn = alt && !poster && !revealed ? [alt] : [];
    this.#show('div', 'error', on && errors.length > 0, { role: 'alert' }, [...standIn, ...errors].join('\n'));
    const hinting = on && steerable && revealed && !status.handled && !errors.length;
    this.#show('div', 'hint', hinting, { 'aria-hidden': 'true' }, strings.hint);

    const label = running ? strings.pause : strings.play;
    const pausable = on && status.animated && (!values.paused || this.#pauseUsed);
    this.#show(
      'button',
      'button pause',
      pausable,
      { title: label, 'aria-label': label, 'data-on': running && '' },
      '',
      () => {
        this.#pauseUsed = true;
        clock.insisted = !running;
        host.paused = running;
        host.reapply('paused');
      },
    );
    for (const listener of this.listeners) listener(strings);
  }

  #show(
    tag: string,
    part: string,
    shown: boolean,
    attributes: Record<string, string | false>,
    text = '',
    onClick: (() => void) | null = null,
  ): void {
    let element = this.#shown.get(part);
    if (!shown) {
      this.#shown.delete(part);
      return element?.remove();
    }
    if (!element)
      this.#shown.set(part, (element = this.#stage.host.renderRoot.appendChild(document.createElement(tag))));
    setAttributes(element, { part, ...attributes });
    if (element.textContent !== text) element.textContent = text;
    element.onclick = onClick;
  }
}
