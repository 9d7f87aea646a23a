import { followPhone } from '../../../controls/look-gyroscope.js';
import { LookControls } from '../../../controls/look.js';
import type { Feature } from '../features.js';
import type { Stage } from '../stage.js';

export default function look({ surface, values, viewpoint, host }: Stage): Feature {
  const { rig, camera } = viewpoint;
  const controls = new LookControls({ surface, values, rig, camera });
  let following: AbortController | undefined;
  viewpoint.controls = controls;
  host.requestUpdate();
  return {
    apply(changed) {
      if (!changed('gyroscope')) return;
      following?.abort();
      if (values.gyroscope) followPhone({ surface, rig }, (following = new AbortController()).signal);
    },
    dispose() {
      following?.abort();
      controls.dispose();
      if (viewpoint.controls === controls) viewpoint.controls = undefined;
    },
  };
}
