import { OrbitControls } from '../../../controls/orbit.js';
import type { Feature } from '../features.js';
import type { Stage } from '../stage.js';

export default function orbit({ surface, values, viewpoint, host }: Stage): Feature {
  const controls = new OrbitControls({ surface, values, rig: viewpoint.rig, camera: viewpoint.camera });
  viewpoint.controls = controls;
  host.requestUpdate();
  return {
    dispose() {
      controls.dispose();
      if (viewpoint.controls === controls) viewpoint.controls = undefined;
    },
  };
}
