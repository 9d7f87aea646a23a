import type { Action, Controls, ControlsHost } from './controls.js';
import { listenForGestures } from './gestures.js';
import { PHI, RADIUS, TARGET, THETA } from './rig.js';

const DEGREES_PER_HEIGHT = 270;
/** A flick's speed falls to 1/e in this time. */
const COAST_SECONDS = 0.18;
const FASTEST_DEGREES_PER_SECOND = 540;
/** A pointer that rested this long before it was lifted was not flicked. */
const FLICK_MS = 80;
const STEP_DEGREES = 15;
const STEP_OF_HEIGHT = 0.08;
/** Steps of the radius's logarithm. */
const STEP_ZOOM = 0.2;
const ZOOM_PER_WHEEL_PIXEL = 0.0015;
const PIXELS_PER_WHEEL_LINE = 33;

const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
type Direction = keyof typeof DIRECTIONS;
const KEYS: Record<string, Action> = {
  '+': 'zoom-in',
  '=': 'zoom-in',
  PageUp: 'zoom-in',
  '-': 'zoom-out',
  PageDown: 'zoom-out',
  Home: 'reset',
};

/** Turns, pans and zooms the camera about its target, by mouse, touch and keys. */
export class OrbitControls implements Controls {
  held = false;
  /** Degrees a second, in theta and phi. */
  readonly #speed = [0, 0];
  #lastMoveAt = 0;
  readonly #listening = new AbortController();
  protected readonly signal = this.#listening.signal;

  constructor(protected readonly host: ControlsHost) {
    const { signal } = this;
    const { surface } = host;
    listenForGestures(
      surface,
      {
        start: (event) => {
          this.stop();
          this.held = true;
          this.#lastMoveAt = event.timeStamp;
        },
        drag: (dx, dy, secondary, event) => this.#drag(dx, dy, secondary, event.timeStamp),
        pinch: (factor) => this.zoom(-Math.log(factor)),
        end: (cancelled, event) => {
          this.held = false;
          if (cancelled || event.timeStamp - this.#lastMoveAt > FLICK_MS) this.stop();
          // Wakes the frame loop, which does the coasting.
          if (this.#speed.some(Boolean)) this.turn(0, 0);
        },
      },
      signal,
    );
    surface.addEventListener('wheel', (event) => this.#wheel(event), { signal, passive: false });
    surface.addEventListener('keydown', (event) => this.key(event), { signal });
    surface.addEventListener('contextmenu', (event) => this.pans && event.preventDefault(), { signal });
  }

  protected get pans(): boolean {
    return !this.host.values.disablePan;
  }

  /** How far a drag from the view's top to its bottom turns the camera. */
  protected get degreesPerHeight(): number {
    return DEGREES_PER_HEIGHT;
  }

  protected turn(theta: number, phi: number, eased?: boolean): void {
    this.host.rig.nudge(THETA, theta, eased);
    this.host.rig.nudge(PHI, phi, eased);
  }

  /** By a logarithm: above 0 is out. */
  protected zoom(amount: number, eased?: boolean): void {
    if (!this.host.values.disableZoom) this.host.rig.nudge(RADIUS, amount, eased);
  }

  /** Slides the picture, by fractions of its height. */
  #pan(right: number, down: number, eased?: boolean): void {
    const { camera, rig } = this.host;
    const height = camera.heightAt(Math.exp(rig.pose[RADIUS]));
    for (let axis = 0; this.pans && axis < 3; axis++) {
      rig.nudge(TARGET + axis, (camera.above[axis] * down - camera.right[axis] * right) * height, eased);
    }
  }

  #drag(dx: number, dy: number, secondary: boolean, at: number): void {
    const height = this.host.surface.clientHeight;
    if (secondary) {
      this.stop();
      return this.#pan(dx / height, dy / height);
    }
    const turns = [dx, dy].map((pixels) => (-pixels / height) * this.degreesPerHeight);
    const seconds =
      Math.max(at - this.#lastMoveAt, (Math.hypot(...turns) / FASTEST_DEGREES_PER_SECOND) * 1000, 1) / 1000;
    // Averaged over the last few events, whose timing is uneven.
    turns.forEach((degrees, term) => (this.#speed[term] += (degrees / seconds - this.#speed[term]) * 0.4));
    this.#lastMoveAt = at;
    this.turn(turns[THETA], turns[PHI]);
  }

  #wheel(event: WheelEvent): void {
    const { values, surface } = this.host;
    // A trackpad's pinch comes with Ctrl.
    const chosen = event.ctrlKey || event.metaKey || surface.matches(':focus');
    if (values.disableZoom || values.wheelZoom === 'never' || (values.wheelZoom === 'focus' && !chosen)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_WHEEL_LINE : 1);
    // A pinch's deltas are far smaller than a wheel's.
    const gain = event.ctrlKey && Math.abs(pixels) < 30 ? 6 : 1;
    this.zoom(pixels * gain * ZOOM_PER_WHEEL_PIXEL, true);
  }

  protected key(event: KeyboardEvent): void {
    const direction = /^Arrow(.+)/.exec(event.key)?.[1].toLowerCase();
    const action = direction ? (`${event.shiftKey ? 'pan' : 'turn'}-${direction}` as Action) : KEYS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !this.actions.includes(action)) return;
    event.preventDefault();
    this.act(action);
  }

  get actions(): Action[] {
    const each = (kind: string) => Object.keys(DIRECTIONS).map((direction) => `${kind}-${direction}` as Action);
    const zooms: Action[] = this.host.values.disableZoom ? [] : ['zoom-in', 'zoom-out'];
    return [...each('turn'), ...(this.pans ? each('pan') : []), ...zooms, 'reset'];
  }

  act(action: Action): void {
    const [kind, direction] = action.split('-');
    const [x, y] = DIRECTIONS[direction as Direction] ?? [];
    this.stop();
    if (kind === 'turn') this.turn(-x * STEP_DEGREES, -y * STEP_DEGREES, true);
    else if (kind === 'pan') this.#pan(x * STEP_OF_HEIGHT, y * STEP_OF_HEIGHT, true);
    else if (kind === 'zoom') this.zoom(direction === 'in' ? -STEP_ZOOM : STEP_ZOOM, true);
    else {
      this.host.rig.reset();
      this.host.rig.byVisitor = true;
    }
  }

  advance(seconds: number): boolean {
    const speed = this.#speed;
    if (this.held || Math.hypot(speed[THETA], speed[PHI]) < 1) return false;
    const kept = Math.exp(-seconds / COAST_SECONDS);
    const travelled = COAST_SECONDS * (1 - kept);
    this.turn(speed[THETA] * travelled, speed[PHI] * travelled);
    speed[THETA] *= kept;
    speed[PHI] *= kept;
    return true;
  }

  stop(): void {
    this.#speed.fill(0);
  }

  dispose(): void {
    this.#listening.abort();
  }
}
