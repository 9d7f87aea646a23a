import { vec3 } from 'gl-matrix';
import type { Controls } from '../../controls/controls.js';
import { CameraRig, FIELD_OF_VIEW, PHI, RADIUS, TARGET, TERMS, THETA } from '../../controls/rig.js';
import { Camera } from '../../scene/camera.js';
import type { Vec3 } from '../../scene/math.js';
import type { World } from '../../scene/world.js';
import type { Changed } from '../core/tag.js';
import { parseOrbit, type ViewValues } from './attributes.js';

export interface CameraState {
  position: Vec3;
  target: Vec3;
  /** Degrees and metres. `cameraOrbit` takes this. */
  orbit: { theta: number; phi: number; radius: number };
  fieldOfView: number;
}

/** A walker starts nearer than a framing camera would, and looks level. */
const WALKING_ORBIT = '0 90 60%';

/** What `auto` means in one kind of view. */
export interface CameraDefaults {
  orbit: string;
  fieldOfView: number;
}

/** Sets an aimed camera's near and far planes, and so finishes it. Those that are `auto` go close around `bounds`. */
export function fitPlanes(camera: Camera, world: World, { near, far }: Pick<ViewValues, 'near' | 'far'>): void {
  camera.fitDepth(world.bounds);
  for (const effect of world.effects) if (effect.endless && effect.visible) camera.reachHorizon();
  if (far !== 'auto') camera.far = far;
  if (near !== 'auto' && (near || camera.orthographic)) camera.near = near;
  else if (camera.near >= camera.far) camera.near = camera.far / 2;
  if (camera.far <= camera.near) camera.far = camera.near * 1.001;
  camera.update();
}

/** A view's camera, as its attributes, its controls and its clock move it. */
export class Viewpoint {
  readonly camera = new Camera();
  readonly rig: CameraRig;
  controls?: Controls;
  readonly #values: ViewValues;
  readonly #reported = new Float64Array(TERMS).fill(NaN);

  constructor(values: ViewValues, onChange: () => void) {
    this.#values = values;
    this.rig = new CameraRig(onChange);
  }

  /** Gives whether the camera has a new goal to ease to. */
  apply(changed: Changed<keyof ViewValues>, defaults: CameraDefaults): boolean {
    const values = this.#values;
    const forget = [
      ...(changed('cameraOrbit', 'cameraPosition') ? [THETA, PHI, RADIUS] : []),
      ...(changed('cameraTarget', 'cameraPosition') ? [TARGET] : []),
      ...(changed('fieldOfView') ? [FIELD_OF_VIEW] : []),
    ];
    const limits = ['minCameraOrbit', 'maxCameraOrbit', 'minFieldOfView', 'maxFieldOfView'] as const;
    if (!forget.length && !changed('cameraControls', 'cameraUp', 'orthoHeight', ...limits)) return false;

    const walksIn = values.cameraControls === 'walk' && !Object.hasOwn(values, 'cameraOrbit');
    const [given, usual] = [walksIn ? WALKING_ORBIT : values.cameraOrbit, defaults.orbit].map((orbit) =>
      parseOrbit(orbit)!,
    );
    this.controls?.stop();
    this.rig.configure(
      {
        orbit: given.map((term, index) => (Number.isNaN(given[Math.min(index, RADIUS)]) ? usual[index] : term)),
        minOrbit: parseOrbit(values.minCameraOrbit)!,
        maxOrbit: parseOrbit(values.maxCameraOrbit)!,
        position: values.cameraPosition,
        target: values.cameraTarget,
        up: vec3.length(values.cameraUp) ? values.cameraUp : [0, 1, 0],
        fieldOfView: Number(values.fieldOfView) || defaults.fieldOfView,
        minFieldOfView: Number(values.minFieldOfView),
        maxFieldOfView: Number(values.maxFieldOfView),
        orthoHeight: Number(values.orthoHeight),
      },
      forget,
    );
    return true;
  }

  /** Controls and easing run on the wall clock, and auto-rotation on the view's. Gives whether more motion is to come. */
  advance(seconds: number, clockSeconds: number): boolean {
    if (!this.controls?.held) this.rig.spin += this.#values.autoRotate * clockSeconds;
    const coasting = this.controls?.advance(seconds);
    return this.rig.advance(seconds) || !!coasting;
  }

  place(world: World, aspect: number): void {
    const { camera } = this;
    camera.orthographic = this.#values.projection === 'orthographic';
    this.rig.place(camera, aspect);
    fitPlanes(camera, world, this.#values);
  }

  /** Whether the camera has moved since this was last asked. Its first place is no move. */
  hasMoved(): boolean {
    let moved = false;
    for (let term = 0; term < TERMS; term++) moved ||= Math.abs(this.rig.pose[term] - this.#reported[term]) > 0;
    this.#reported.set(this.rig.pose);
    return moved;
  }

  get state(): CameraState {
    const { position, target, fieldOfView } = this.camera;
    const { pose } = this.rig;
    // Rounding hides what the trip through angles and logarithms did to the markup's numbers.
    const radius = Math.exp(pose[RADIUS]);
    const digits = Math.min(Math.max(12 - Math.ceil(Math.log10(radius)), 0), 100);
    const tidy = (value: number) => Number(value.toFixed(digits)) || 0;
    return {
      position: position.map(tidy) as Vec3,
      target: target.map(tidy) as Vec3,
      orbit: { theta: tidy(pose[THETA]), phi: tidy(pose[PHI]), radius: tidy(radius) },
      fieldOfView,
    };
  }
}
