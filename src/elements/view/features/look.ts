import { followPhone } from '../../../controls/look-gyroscope.js';
import { LookControls } from '../../../controls/look.js';
import type { Feature } from '../features.js';
import type { Stage } from '../stage.js';
import { steerWith } from './steering.js';

export default function look(stage: Stage): Feature {
  const { surface, values, viewpoint } = stage;
  const { rig, camera } = viewpoint;
  const controls = new LookControls({ surface, values, rig, camera });
  let following: AbortController | undefined;
  const release = steerWith(stage, controls);
  return {
    apply(changed) {
      if (!changed('gyroscope')) return;
      following?.abort();
      if (values.gyroscope) followPhone({ surface, rig }, (following = new AbortController()).signal);
    },
    dispose() {
      following?.abort();
      release();
    },
  };
}
