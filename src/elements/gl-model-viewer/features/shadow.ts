import { ContactShadow } from '../../../effects/contact-shadow/contact-shadow.js';
import type { Feature } from '../../core/features.js';
import type { ViewerModel } from '../features.js';

/** Keeps a contact shadow under the model. Tickers run in the order that they were added, so this one follows the model's. */
export default function shadow(model: ViewerModel): Feature {
  const { stage, values } = model;
  const effect = stage.world.root.add(new ContactShadow());
  const tick = () => {
    effect.follow(model.instance, values.shadowIntensity);
    return false;
  };
  stage.tickers.add(tick);
  return {
    dispose() {
      stage.tickers.delete(tick);
      effect.remove();
    },
  };
}
