import { quat, vec3 } from 'gl-matrix';
import type { Camera } from '../scene/camera.js';
import { clamp, RADIANS_PER_DEGREE, type Vec3 } from '../scene/math.js';

/** Theta and phi in degrees, then a radius, then 1 if that is a multiple of the distance that frames the content. */
export type OrbitTerms = number[];

/** What the markup says of the camera. `NaN` stands for `auto`. */
export interface CameraSettings {
  orbit: OrbitTerms;
  minOrbit: OrbitTerms;
  maxOrbit: OrbitTerms;
  position: number[];
  target: number[];
  up: number[];
  fieldOfView: number;
  minFieldOfView: number;
  maxFieldOfView: number;
  orthoHeight: number;
}

// A pose is these seven numbers. The radius is a logarithm, so that zooming is even at any distance.
export const THETA = 0;
export const PHI = 1;
export const RADIUS = 2;
export const FIELD_OF_VIEW = 3;
export const TARGET = 4;
export const TERMS = 7;

/** Easing covers all but 1/e of the way in this time. */
const EASE_SECONDS = 0.09;
/** Without limits in the markup, how far a visitor may zoom, as factors of the markup's or the framing distance. */
const NEAREST_ZOOM = 0.02;
const FARTHEST_ZOOM = 8;

const or = (value: number, auto: number) => (Number.isNaN(value) ? auto : value);
const metres = (orbit: OrbitTerms, framing: number) => orbit[RADIUS] * (orbit[3] ? framing : 1);

/**
 * Works out the camera's pose as a sum: what the markup says, what the visitor has added, and a lag that dies away.
 * So a resize or a new model reframes at once, while a change that should ease only has to leave a lag behind.
 */
export class CameraRig {
  /** The sphere that a radius of 100% just shows. */
  center: Vec3 = [0, 0, 0];
  radius = 1;
  /** Degrees that auto-rotation has turned. */
  spin = 0;
  /** The visitor has moved the camera since the markup last did. */
  byVisitor = false;
  /** Above 0 while controls turn the camera where it stands. The `TARGET` terms are then the eye. */
  turnsOnEye = 0;
  readonly pose = new Float64Array(TERMS);

  #settings!: CameraSettings;
  #aspect = 1;
  #markupRadius = 0;
  readonly #goal = new Float64Array(TERMS);
  readonly #added = new Float64Array(TERMS);
  readonly #lag = new Float64Array(TERMS);
  /** Turns +Y to the markup's `up`, and back. */
  readonly #tilt = [0, 0, 0, 1];
  readonly #untilt = [0, 0, 0, 1];
  readonly #scratch: Vec3 = [0, 0, 0];
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** Eases to new settings, and forgets what the visitor did to the given terms. */
  configure(settings: CameraSettings, forget: number[]): void {
    const first = !this.#settings;
    if (!first) this.#solve();
    const before = this.#goal.slice();

    this.#settings = settings;
    // The shortest turn from +Y, and for straight down a half turn about Z.
    const [x, y, z] = vec3.normalize(this.#scratch, settings.up);
    quat.normalize(this.#tilt, y > -1 + 1e-9 ? [z, 0, -x, 1 + y] : [0, 0, 1, 0]);
    quat.conjugate(this.#untilt, this.#tilt);
    for (const term of forget) this.#added.fill(0, term, term === TARGET ? TERMS : term + 1);
    if (forget.includes(THETA)) this.spin = 0;
    this.#solve();

    for (let term = 0; !first && term < TERMS; term++) this.#lag[term] += before[term] - this.#goal[term];
    // The short way round, unless limits stand in it.
    if (Number.isNaN(settings.minOrbit[THETA] + settings.maxOrbit[THETA])) {
      this.#lag[THETA] -= Math.round(this.#lag[THETA] / 360) * 360;
    }
    this.byVisitor = false;
    this.#onChange();
  }

  reset(): void {
    this.configure(this.#settings, [THETA, PHI, RADIUS, FIELD_OF_VIEW, TARGET]);
  }

  /** For new content: the visitor keeps the angle that they chose, but not a zoom or a pan that suited the old. */
  recenter(): void {
    this.#added.fill(0, RADIUS);
    this.#lag.fill(0, RADIUS);
    this.byVisitor = false;
  }

  /** The target is easing to where the markup has put it. */
  get gliding(): boolean {
    return this.#lag.subarray(TARGET).some(Boolean);
  }

  jump(): void {
    if (!this.#lag.some(Boolean)) return;
    this.#lag.fill(0);
    this.#onChange();
  }

  /** Where a term is heading. Unlike `pose`, this knows of the changes made since the last frame. */
  goalOf(term: number): number {
    this.#solve();
    return this.#goal[term];
  }

  /** The visitor's change to one term. It is not eased unless asked, as a drag must stay under the finger. */
  nudge(term: number, amount: number, eased?: boolean): void {
    const before = this.goalOf(term);
    this.#added[term] += amount;
    // What a limit holds back is dropped, or the way back would start with a dead stretch.
    this.#solve(term);
    if (eased) this.#lag[term] += before - this.#goal[term];
    this.byVisitor = true;
    this.#onChange();
  }

  /** Lets the lag die away. Gives whether any is left. */
  advance(seconds: number): boolean {
    const kept = Math.exp(-seconds / EASE_SECONDS);
    let easing = false;
    for (let term = 0; term < TERMS; term++) {
      // About a tenth of a pixel.
      const unseen = term < TARGET ? (term === RADIUS ? 3e-4 : 0.02) : Math.exp(this.#goal[RADIUS]) * 1e-4;
      this.#lag[term] *= kept;
      if (Math.abs(this.#lag[term]) > unseen) easing = true;
      else this.#lag[term] = 0;
    }
    return easing;
  }

  #solve(nudged?: number): void {
    const { orbit, minOrbit, maxOrbit, position, target, fieldOfView, minFieldOfView, maxFieldOfView } = this.#settings;
    const halfHeight = Math.tan((fieldOfView * RADIANS_PER_DEGREE) / 2);
    const framing = this.radius / Math.sin(Math.atan(halfHeight * Math.min(this.#aspect, 1)));
    const offset = this.#scratch;
    for (let axis = 0; axis < 3; axis++) {
      const base = or(target[axis], this.center[axis]);
      offset[axis] = position[axis] - base;
      this.#goal[TARGET + axis] = base + this.#added[TARGET + axis];
    }
    let theta = orbit[THETA];
    let phi = orbit[PHI];
    let radius = metres(orbit, framing);
    if (!Number.isNaN(vec3.length(offset))) {
      vec3.transformQuat(offset, offset, this.#untilt);
      radius = vec3.length(offset);
      theta = Math.atan2(offset[0], offset[2]) / RADIANS_PER_DEGREE;
      phi = radius ? Math.atan2(Math.hypot(offset[0], offset[2]), offset[1]) / RADIANS_PER_DEGREE : 90;
    }
    const least = framing * 1e-6;
    radius = this.#markupRadius = Math.max(radius, least);
    const nearest = Math.max(or(metres(minOrbit, framing), Math.min(radius, framing) * NEAREST_ZOOM), least);
    const farthest = Math.max(or(metres(maxOrbit, framing), Math.max(radius, framing) * FARTHEST_ZOOM), least);
    const narrowest = or(minFieldOfView, Math.min(fieldOfView, 10));
    const widest = or(maxFieldOfView, Math.max(fieldOfView, 110));
    if (this.turnsOnEye) {
      this.#toEye(offset, theta, phi);
      for (let axis = 0; axis < 3; axis++) this.#goal[TARGET + axis] += offset[axis] * radius;
    }
    this.#limit(THETA, theta + this.spin, or(minOrbit[THETA], -Infinity), or(maxOrbit[THETA], Infinity), nudged);
    this.#limit(PHI, phi, or(minOrbit[PHI], 0), or(maxOrbit[PHI], 180), nudged);
    this.#limit(RADIUS, Math.log(radius), Math.log(nearest), Math.log(farthest), nudged);
    this.#limit(FIELD_OF_VIEW, fieldOfView, narrowest, widest, nudged);
  }

  /** The direction from the target to the eye. */
  #toEye(out: Vec3, theta: number, phi: number): Vec3 {
    theta *= RADIANS_PER_DEGREE;
    phi *= RADIANS_PER_DEGREE;
    vec3.set(out, Math.sin(phi) * Math.sin(theta), Math.cos(phi), Math.sin(phi) * Math.cos(theta));
    return vec3.transformQuat(out, out, this.#tilt) as Vec3;
  }

  #limit(term: number, markup: number, min: number, max: number, nudged?: number): void {
    const base = clamp(markup, min, max);
    this.#goal[term] = clamp(base + this.#added[term], min, max);
    if (term === nudged) this.#added[term] = this.#goal[term] - base;
  }

  /** Gives the camera its place and its lens. Its depth range is left to the caller. */
  place(camera: Camera, aspect: number): void {
    const { pose } = this;
    this.#aspect = camera.aspect = aspect;
    this.#solve();
    for (let term = 0; term < TERMS; term++) pose[term] = this.#goal[term] + this.#lag[term];
    const radius = Math.exp(pose[RADIUS]);
    const { position, target, up } = camera;
    vec3.set(target, pose[TARGET], pose[TARGET + 1], pose[TARGET + 2]);
    this.#toEye(position, pose[THETA], pose[PHI]);
    if (this.turnsOnEye) vec3.scaleAndAdd(target, target, position, -radius);
    vec3.scaleAndAdd(position, target, position, radius);
    // Along the meridian, which is still defined at the poles.
    this.#toEye(up, pose[THETA], pose[PHI] - 90);
    camera.fieldOfView = pose[FIELD_OF_VIEW];
    const perspectiveHeight = 2 * radius * Math.tan((pose[FIELD_OF_VIEW] * RADIANS_PER_DEGREE) / 2);
    camera.orthoHeight = or((this.#settings.orthoHeight * radius) / this.#markupRadius, perspectiveHeight);
    camera.aim();
  }
}
