import { Fog } from '../../../effects/fog/fog.js';
import { readColor } from '../../core/colors.js';
import type { Feature } from '../features.js';
import type { Stage } from '../stage.js';

export default function fog({ world, values, host }: Stage): Feature {
  const effect = world.root.add(new Fog());
  return {
    apply(changed) {
      if (!changed('fog', 'fogColor', 'fogStart', 'fogEnd', 'fogDensity')) return;
      // A view that has left the page meanwhile has no styles to read.
      if (changed('fogColor') && host.stage) effect.color = readColor(host, 'fogColor', values.fogColor);
      effect.mode = values.fog === 'exp' ? 'exp' : 'linear';
      effect.start = Number(values.fogStart);
      effect.end = Number(values.fogEnd);
      effect.density = Number(values.fogDensity);
      world.changed();
    },
    dispose: () => effect.remove(),
  };
}
