import { trianglesNear } from '../../../assets/obstacles.js';
import { FirstPersonControls } from '../../../controls/first-person.js';
import type { Bounds } from '../../../scene/bounds.js';
import type { Feature } from '../features.js';
import type { Stage } from '../stage.js';
import { steerWith } from './steering.js';

export default function firstPerson(stage: Stage): Feature {
  const { surface, values, viewpoint, world, status, clock } = stage;
  const { rig, camera } = viewpoint;
  const terrain = {
    // Nobody should fall through a floor that has yet to arrive.
    trianglesNear: (box: Bounds) =>
      stage.loading && !status.revealed ? undefined : trianglesNear(world, box, (work) => stage.track(work)),
    get lowest() {
      return Math.min(world.bounds.min[1], 0);
    },
  };
  const controls = new FirstPersonControls({
    ...{ surface, values, rig, camera, terrain },
    wake: () => stage.invalidate(),
    get skipsFalls() {
      return clock.reducedMotion || (!rig.byVisitor && (clock.paused || !Object.hasOwn(values, 'cameraPosition')));
    },
  });
  const release = steerWith(stage, controls);
  return {
    apply() {
      if (controls.locked && !values.pointerLock) document.exitPointerLock();
    },
    dispose: release,
  };
}
