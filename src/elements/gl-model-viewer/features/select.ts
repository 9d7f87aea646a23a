import type { Feature } from '../../core/features.js';
import type { Tap } from '../../view/picking.js';
import { chooseParts, selectPart } from '../choose-parts.js';
import type { ViewerModel } from '../features.js';

/** `tool="select"`. */
export default function select(model: ViewerModel): Feature {
  const { stage, tag } = model;
  const tap = ({ pick, event }: Tap) => selectPart(model, pick?.element === tag ? pick.part : '', event);
  const key = (event: KeyboardEvent) => event.key === 'Escape' && chooseParts(model, 'selectedParts', []);
  stage.tapListeners.add(tap);
  stage.surface.addEventListener('keydown', key);
  return {
    dispose() {
      stage.tapListeners.delete(tap);
      stage.surface.removeEventListener('keydown', key);
    },
  };
}
