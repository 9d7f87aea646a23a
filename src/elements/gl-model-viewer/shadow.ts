import { ContactShadow } from '../../effects/contact-shadow/contact-shadow.js';
import type { ModelController } from '../model/model-controller.js';
import type { Stage } from '../view/stage.js';

/** A stage's service that keeps a contact shadow under a viewer's model. */
export class Shadow {
  readonly #effect = new ContactShadow();
  readonly #stage: Stage;
  #tick = () => false;

  constructor(stage: Stage) {
    (this.#stage = stage).world.root.add(this.#effect);
  }

  /** Tickers run in the order that they were added, and this one must follow the model's. */
  follow(model: ModelController, values: { shadowIntensity: number }): void {
    const { tickers } = this.#stage;
    tickers.delete(this.#tick);
    this.#tick = () => {
      this.#effect.follow(model.instance, values.shadowIntensity);
      return false;
    };
    tickers.add(this.#tick);
  }
}
