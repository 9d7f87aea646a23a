import type { Controls } from '../../../controls/controls.js';
import type { Stage } from '../stage.js';

/** Makes `controls` the view's. Gives what takes them away, which may come after others have taken their place. */
export function steerWith({ viewpoint, host }: Stage, controls: Controls): () => void {
  viewpoint.controls = controls;
  host.requestUpdate();
  return () => {
    controls.dispose();
    if (viewpoint.controls === controls) viewpoint.controls = undefined;
  };
}
