import { RADIANS_PER_DEGREE } from '../scene/math.js';
import type { Controls, ControlsHost } from './controls.js';
import { OrbitControls } from './orbit.js';
import { FIELD_OF_VIEW } from './rig.js';

export interface LookHost extends ControlsHost {
  readonly values: ControlsHost['values'] & { readonly lookSpeed: number };
}

/** Turns the camera where it stands, and zooms by its field of view. The rig's `TARGET` terms are then the eye. */
export class LookControls extends OrbitControls {
  declare protected readonly host: LookHost;
  readonly help: Controls['help'] = 'lookHelp';

  constructor(host: LookHost) {
    super(host);
    host.rig.turnsOnEye++;
  }

  protected override get pans(): boolean {
    return false;
  }

  /** The picture stays under the finger, so the camera turns against the drag. */
  protected override get degreesPerHeight(): number {
    const { camera, values } = this.host;
    return (-2 * Math.tan((camera.fieldOfView * RADIANS_PER_DEGREE) / 2) * values.lookSpeed) / RADIANS_PER_DEGREE;
  }

  protected override zoom(amount: number, eased?: boolean): void {
    const { rig, values } = this.host;
    if (!values.disableZoom) rig.nudge(FIELD_OF_VIEW, rig.goalOf(FIELD_OF_VIEW) * Math.expm1(amount), eased);
  }

  override dispose(): void {
    super.dispose();
    this.host.rig.turnsOnEye--;
    // What the visitor added was measured about the eye.
    this.host.rig.reset();
    this.host.rig.jump();
  }
}
