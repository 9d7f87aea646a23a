import { adoptStyles, unsafeCSS } from '@lit/reactive-element';
import type { Frame } from '../../render/frame.js';
import { addScreen, removeScreen, whenShown } from '../../render/loop.js';
import { Screen, type Subject } from '../../render/screen.js';
import { SizeController } from '../view/size-controller.js';
import type { Stage } from '../view/stage.js';
import styles from './gl-camera.css';
import type { Lens } from './lens.js';

/** A camera's picture in the tag's own box. It is a screen like any view's, which follows that view's frames. */
export class Inset implements Subject {
  readonly frame: Frame;
  readonly #screen = new Screen(this);
  readonly #strut = document.createElement('div');
  readonly #size: SizeController;
  readonly #watching = new AbortController();
  readonly #tag: HTMLElement;
  readonly #lens: Lens;
  readonly #stage: Stage;
  #shownVersion?: number;

  constructor(tag: HTMLElement, lens: Lens, stage: Stage) {
    this.#tag = tag;
    this.#lens = lens;
    this.#stage = stage;
    this.frame = lens.createFrame();
    const surface = document.createElement('div');
    surface.append(this.#screen.copy);
    if (!tag.shadowRoot) adoptStyles(tag.attachShadow({ mode: 'open' }), [unsafeCSS(styles)]);
    tag.shadowRoot!.append(this.#strut, surface);
    tag.toggleAttribute('data-inset', true);
    this.#watching.signal.addEventListener('abort', () => surface.remove());
    this.#size = new SizeController(surface, this.#screen);
    this.#size.watch(this.#watching.signal);
    stage.afterDraw.add(this.#follow);
    stage.insets.add(this.#shown);
  }

  /** In CSS pixels, for a tag that the page gives no size. */
  resize([width, height]: number[], alt: string): void {
    Object.assign(this.#strut.style, { width: `${width}px`, height: `${height}px` });
    this.#strut.role = alt ? 'img' : null;
    this.#strut.ariaLabel = alt || null;
  }

  readonly #follow = (): void => {
    const screen = this.#screen;
    screen.visible = this.#stage.screen.visible;
    if (this.#lens.version === this.#shownVersion) return;
    screen.dirty = true;
    addScreen(screen);
  };

  readonly #shown = (): Promise<void> => {
    this.#size.measure();
    this.#follow();
    return whenShown(this.#screen);
  };

  advance(_now: number, aspect: number): boolean {
    this.#lens.prepare(this.frame, aspect);
    this.#shownVersion = this.#lens.version;
    return false;
  }

  dispose(): void {
    this.#watching.abort();
    this.#strut.remove();
    this.#tag.toggleAttribute('data-inset', false);
    this.#stage.afterDraw.delete(this.#follow);
    this.#stage.insets.delete(this.#shown);
    removeScreen(this.#screen);
  }
}
