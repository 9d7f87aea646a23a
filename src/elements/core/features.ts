import type { Stage } from '../view/stage.js';
import type { Changed } from './tag.js';

/** Something that a tag's attributes may switch on, whose code is downloaded only then. */
export interface Feature<Name extends string = string> {
  apply?(changed: Changed<Name>): void;
  dispose(): void;
}

/** An `early` one does not wait for a lazy view to start. */
export type FeatureEntry<Owner extends { values: object }> = [
  isOn: (values: Owner['values']) => unknown,
  load: () => Promise<{ default: (owner: Owner) => Feature }>,
  early?: boolean,
];

type Entry = FeatureEntry<{ values: object }>;

/** Keeps features in step with their owner's attributes. */
export class Features {
  /** An entry with no feature is still downloading. */
  readonly #on = new Map<Entry, { feature?: Feature; starting?: Promise<void> }>();
  readonly #owner: { values: object };
  readonly #entries: Entry[];

  /** The entries must be ones for this kind of owner. */
  constructor(owner: { values: object }, entries: FeatureEntry<never>[]) {
    this.#owner = owner;
    this.#entries = entries as Entry[];
  }

  apply(changed: Changed, stage: Stage): void {
    for (const entry of this.#entries) {
      const slot = this.#on.get(entry);
      if (!entry[0](this.#owner.values)) {
        slot?.feature?.dispose();
        this.#on.delete(entry);
      } else if (slot) slot.feature?.apply?.(changed);
      else this.#start(entry, stage);
    }
  }

  /** Resolves when those that are on have started, or have failed to. */
  get started(): Promise<unknown> {
    return Promise.allSettled([...this.#on.values()].map(({ starting }) => starting));
  }

  #start(entry: Entry, stage: Stage): void {
    const slot: { feature?: Feature; starting?: Promise<void> } = {};
    this.#on.set(entry, slot);
    slot.starting = (entry[2] ? entry[1]() : stage.started.then(entry[1])).then((module) => {
      if (this.#on.get(entry) !== slot) return;
      slot.feature = module.default(this.#owner);
      slot.feature.apply?.(() => true);
    });
    stage.track(slot.starting);
  }

  dispose(): void {
    for (const { feature } of this.#on.values()) feature?.dispose();
    this.#on.clear();
  }
}
