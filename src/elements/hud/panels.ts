import { html, render, unsafeCSS, type TemplateResult } from 'lit';
import type { Stage } from '../view/stage.js';
import { Hud } from './hud.js';
import styles from './panels.css';
import type { Strings } from './strings.js';

/** Gives a Lit template. It is called again whenever the view's `requestUpdate` is. */
export type Panel = (strings: Strings) => unknown;

/** `name` is also a part of its own, so that a page can style or hide one button. */
export const iconButton = (name: string, label: string, path: string, onClick: () => void): TemplateResult =>
  html`<button type="button" part="button ${name}" aria-label=${label} title=${label} @click=${onClick}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>
  </button>`;

/** A stage's service that shows what features add to the HUD. */
export class Panels {
  readonly #panels = new Set<Panel>();
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
    const root = stage.host.renderRoot as ShadowRoot;
    const container = root.appendChild(document.createElement('div'));
    const sheet = unsafeCSS(styles).styleSheet;
    if (sheet) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    else root.appendChild(document.createElement('style')).textContent = styles;
    const show = (strings: Strings) => [...this.#panels].map((panel) => panel(strings));
    stage.service(Hud).listeners.add((strings) => render(show(strings), container));
  }

  /** Gives what removes the panel again. */
  add(panel: Panel): () => void {
    this.#panels.add(panel);
    this.#stage.host.requestUpdate();
    return () => {
      this.#panels.delete(panel);
      this.#stage.host.requestUpdate();
    };
  }
}
