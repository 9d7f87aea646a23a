import { Grid } from '../../../effects/grid/grid.js';
import { extentOf } from '../../../scene/model-extent.js';
import { modelAround } from '../../model/model-around.js';
import type { Feature } from '../features.js';
import type { Stage } from '../stage.js';

/** `hud="grid"`. It lies at height 0, or under a viewer's model, which keeps its own origin. */
export default function grid({ world, host, viewpoint: { rig } }: Stage): Feature {
  const effect = new Grid(() => {
    const instance = modelAround(host.node)?.instance;
    return [[rig.center[0], instance ? extentOf(instance).min[1] : 0, rig.center[2]], rig.radius];
  });
  world.root.add(effect);
  return { dispose: () => effect.remove() };
}
