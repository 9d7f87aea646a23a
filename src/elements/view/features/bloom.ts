import { Bloom } from '../../../effects/bloom/bloom.js';
import type { Feature } from '../features.js';
import type { Stage } from '../stage.js';

export default function bloom({ world, values, frame }: Stage): Feature {
  const effect = (frame.glaze = world.root.add(new Bloom()));
  return {
    apply() {
      effect.strength = values.bloom;
      effect.threshold = values.bloomThreshold;
    },
    dispose() {
      frame.glaze = undefined;
      effect.remove();
    },
  };
}
