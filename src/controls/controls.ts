import type { Camera } from '../scene/camera.js';
import type { CameraRig } from './rig.js';

/** What controls need of their view. */
export interface ControlsHost {
  /** Takes the pointer and the keyboard's focus. */
  readonly surface: HTMLElement;
  readonly rig: CameraRig;
  readonly camera: Camera;
  readonly values: {
    readonly wheelZoom: string;
    readonly disablePan: boolean;
    readonly disableZoom: boolean;
  };
}

/** One step of what a drag does, as a key or a toolbar button asks for it. */
export type Action =
  | `${'turn' | 'pan'}-${'left' | 'right' | 'up' | 'down'}`
  | `move-${'forward' | 'back'}`
  | 'zoom-in'
  | 'zoom-out'
  | 'reset';

export interface Controls {
  /** The visitor is holding the camera, so nothing else should turn it. */
  readonly held: boolean;
  /** What `act` will do under the present settings. */
  readonly actions: Action[];
  /** Which of the HUD's words explain them, if not the usual ones. */
  readonly help?: 'lookHelp' | 'walkHelp';
  act(action: Action): void;
  /** Carries motion on. Gives whether there is more to come. */
  advance(seconds: number): boolean;
  /** Ends any coasting at once. */
  stop(): void;
  dispose(): void;
}
