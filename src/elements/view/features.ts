import type { Changed } from '../core/tag.js';
import type { ViewValues } from './attributes.js';
import type { Stage } from './stage.js';

/** Something that any view may switch on, whose code is downloaded only then. */
export interface Feature {
  apply?(changed: Changed<keyof ViewValues>): void;
  dispose(): void;
}

type FeatureModule = { default: (stage: Stage) => Feature };
type Entry = [isOn: (values: ViewValues) => unknown, load: () => Promise<FeatureModule>];

const FEATURES: Entry[] = [
  [(values) => values.cameraControls === 'orbit', () => import('./features/orbit.js')],
  [(values) => values.cameraControls === 'look', () => import('./features/look.js')],
  [(values) => /walk|fly/.test(values.cameraControls), () => import('./features/first-person.js')],
  [(values) => values.environmentImage || values.skyboxImage, () => import('./features/environment.js')],
  [(values) => values.fog !== 'none', () => import('./features/fog.js')],
  [(values) => values.bloom, () => import('./features/bloom.js')],
  [(values) => values.hud !== 'none' && (values.hud || values.pointerLock), () => import('./features/hud-extras.js')],
];

/** Keeps a view's features in step with its attributes. */
export class Features {
  /** An entry with no feature is still downloading. */
  readonly #on = new Map<Entry, { feature?: Feature }>();
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  apply(changed: Changed<keyof ViewValues>): void {
    for (const entry of FEATURES) {
      const slot = this.#on.get(entry);
      if (!entry[0](this.#stage.values)) {
        slot?.feature?.dispose();
        this.#on.delete(entry);
      } else if (slot) slot.feature?.apply?.(changed);
      else this.#stage.track(this.#start(entry));
    }
  }

  async #start(entry: Entry): Promise<void> {
    const slot: { feature?: Feature } = {};
    this.#on.set(entry, slot);
    await this.#stage.started;
    const { default: create } = await entry[1]();
    if (this.#on.get(entry) !== slot) return;
    slot.feature = create(this.#stage);
    slot.feature.apply?.(() => true);
  }

  dispose(): void {
    for (const { feature } of this.#on.values()) feature?.dispose();
    this.#on.clear();
  }
}
