import { html, render, unsafeCSS, type TemplateResult } from 'lit';
import type { Stage } from '../view/stage.js';
import { Hud } from './hud.js';
import { PANEL_ENGLISH } from './panel-strings.js';
import styles from './panels.css';
import type { BasicStrings, Strings } from './strings.js';

/** Gives a Lit template. It is called again whenever the view's `requestUpdate` is. */
export type Panel = (strings: Strings) => unknown;

/** Each panel's place, by its name. Those in one place stand in this order, whichever was downloaded first. */
const DOCKS = {
  over: ['crosshair', 'ruler', 'drop'],
  start: ['stats', 'dimensions', 'parts'],
  end: ['fullscreen', 'open', 'axes'],
  bottom: ['help', 'variants', 'animation', 'explode', 'section', 'views', 'ar', 'toolbar'],
} as const;
export type PanelName = (typeof DOCKS)[keyof typeof DOCKS][number];

/** `name` is also a part of its own, so that a page can style or hide one button. */
export const iconButton = (name: string, label: string, path: string, onClick: () => void): TemplateResult =>
  html`<button type="button" part="button ${name}" aria-label=${label} title=${label} @click=${onClick}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>
  </button>`;

/** With `pressed`, it is one of a choice. */
export const textButton = (label: string, onClick: (event: MouseEvent) => void, pressed?: boolean): TemplateResult =>
  html`<button
    type="button"
    part="choice"
    .ariaPressed=${pressed === undefined ? null : `${pressed}`}
    @click=${onClick}
  >
    ${label}
  </button>`;

/** A stage's service that shows what features add to the HUD. */
export class Panels {
  readonly #panels = new Map<PanelName, Panel>();
  readonly #container = document.createElement('div');
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
    const root = stage.host.renderRoot as ShadowRoot;
    root.append(Object.assign(this.#container, { id: 'panels' }));
    const sheet = unsafeCSS(styles).styleSheet;
    if (sheet) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    else root.appendChild(document.createElement('style')).textContent = styles;
    stage.service(Hud).listeners.add((strings) => this.#render(strings));
  }

  /** Gives what removes the panels again. */
  add(panels: Partial<Record<PanelName, Panel>>): () => void {
    const entries = Object.entries(panels) as [PanelName, Panel][];
    for (const [name, panel] of entries) this.#panels.set(name, panel);
    this.#stage.host.requestUpdate();
    return () => {
      for (const [name] of entries) this.#panels.delete(name);
      this.#stage.host.requestUpdate();
    };
  }

  /** As `add`, for panels that show while the `hud` attribute names them. */
  offer(panels: Partial<Record<PanelName, Panel>>): () => void {
    const offered = Object.entries(panels).map(([name, panel]) => [
      name,
      (strings: Strings) => (this.#stage.values.hud.includes(name) ? panel(strings) : null),
    ]);
    return this.add(Object.fromEntries(offered));
  }

  #render(basic: BasicStrings): void {
    const strings = { ...PANEL_ENGLISH, ...basic };
    // The pause button has the corner.
    this.#container.toggleAttribute('data-moving', this.#stage.status.animated);
    const docks = Object.entries(DOCKS).map(
      ([dock, names]) => html`<div id=${dock}>${names.map((name) => this.#panels.get(name)?.(strings))}</div>`,
    );
    render(docks, this.#container);
  }
}
