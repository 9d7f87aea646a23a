import type { LoadingStage } from '../core/loader.js';
import { Rank, Skies } from '../sky/skies.js';
import type { Stage } from '../view/stage.js';
import { Status } from '../view/status.js';
import type { SkyController } from './sky-controller.js';

const inPageOrder = (a: SkyController, b: SkyController) =>
  a.tag.compareDocumentPosition(b.tag) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;

/** A stage's service that chooses among the `<gl-skybox>` tags inside the view, and loads the others ahead. */
export class Tour {
  readonly stops = new Set<SkyController>();
  current?: SkyController;
  #due = false;
  readonly #stage: Stage;
  /** Loads that nobody waits for, and of which the HUD says nothing. */
  readonly #background: LoadingStage;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#background = { values: stage.values, started: stage.started, status: new Status(() => {}), track() {} };
  }

  /** Hiding one sky and showing another is one change, so this waits for the rest of the batch. */
  update(): void {
    if (this.#due) return;
    this.#due = true;
    this.#stage.track(Promise.resolve().then(() => this.#choose()));
  }

  #choose(): void {
    const stage = this.#stage;
    this.#due = false;
    const stops = [...this.stops].filter(({ tag }) => tag.stage === stage).sort(inPageOrder);
    const current = stops.find(({ tag }) => !tag.values.hidden);
    if (current !== this.current) {
      if (this.stops.has(this.current!)) this.current!.hide(this.#background);
      if (!current) stage.service(Skies).offer(Rank.nestedTag);
    }
    this.current = current;
    current?.show(stage, Rank.nestedTag);
    for (const stop of stops) {
      const { node } = stop.tag;
      if (node.hidden === (stop !== current)) continue;
      node.hidden = stop !== current;
      node.moved();
    }
    if (current?.settled === false) return;
    // A tour may have dozens, of which a visitor can go next only to those that are linked from here.
    const links = [...(current?.tag.querySelectorAll('gl-hotspot') ?? [])].map(
      (spot) => spot.href || spot.getAttribute('href'),
    );
    const linked = stops.filter(({ tag }) => links.includes(`#${tag.id}`));
    // One at a time, so that the one the visitor goes to shares the connection with one other at most.
    (linked.length ? linked : stops).find((stop) => !stop.settled)?.load(this.#background, false);
  }
}
