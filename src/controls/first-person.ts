import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../scene/math.js';
import type { Action } from './controls.js';
import { LookControls, type LookHost } from './look.js';
import { TARGET } from './rig.js';
import { addThumbStick } from './thumb-stick.js';
import { Walker, type Terrain } from './walker.js';

export interface FirstPersonHost extends LookHost {
  readonly values: LookHost['values'] & {
    readonly cameraControls: string;
    readonly moveSpeed: number;
    readonly eyeHeight: number;
    readonly pointerLock: boolean;
  };
  readonly terrain: Terrain;
  /** Asks for a frame. */
  wake(): void;
  /** A fall should be over before anyone sees it. */
  readonly skipsFalls: boolean;
}

const DEGREES_PER_HEIGHT = 110;
const DEGREES_PER_LOCKED_PIXEL = 0.15;
/** A toolbar button moves as far as a key that is held for this long. */
const STEP_SECONDS = 0.15;
/** After a longer gap between frames, the visitor would be far from what they last saw. */
const LONGEST_FRAME_SECONDS = 0.5;

/** Right, up and forward. */
const MOVES = {
  'move-forward': [0, 0, 1],
  'move-back': [0, 0, -1],
  'pan-left': [-1, 0, 0],
  'pan-right': [1, 0, 0],
  'pan-up': [0, 1, 0],
  'pan-down': [0, -1, 0],
};
type Move = keyof typeof MOVES;

/** By a key's place, so that they are the same four on any layout. */
const KEYS: Record<string, Move> = {
  KeyW: 'move-forward',
  ArrowUp: 'move-forward',
  KeyS: 'move-back',
  ArrowDown: 'move-back',
  KeyA: 'pan-left',
  ArrowLeft: 'pan-left',
  KeyD: 'pan-right',
  ArrowRight: 'pan-right',
  KeyE: 'pan-up',
  Space: 'pan-up',
  KeyQ: 'pan-down',
};

/** Walks or flies, by keys or a thumb stick, and looks by a drag or a locked pointer. */
export class FirstPersonControls extends LookControls {
  declare protected readonly host: FirstPersonHost;
  override readonly help = 'walkHelp';
  readonly #keys = new Set<string>();
  readonly #stick: Vec3 = [0, 0, 0];
  /** Seconds of movement that no frame has made yet. Counted at each event too, so a tap between frames is not lost. */
  readonly #owed: Vec3 = [0, 0, 0];
  #countedAt = 0;
  readonly #walker: Walker;

  constructor(host: FirstPersonHost) {
    super(host);
    const { surface } = host;
    const { signal } = this;
    this.#walker = new Walker(host.terrain);
    surface.addEventListener('keyup', ({ code }) => this.#steer(() => this.#keys.delete(code)), { signal });
    surface.addEventListener('blur', () => this.#steer(() => this.#keys.clear()), { signal });
    addThumbStick(surface, (right, forward) => this.#steer(() => vec3.set(this.#stick, right, 0, forward)), signal);

    const lock = async (event: MouseEvent) => {
      if (host.values.pointerLock && (event as PointerEvent).pointerType !== 'touch')
        await surface.requestPointerLock?.();
    };
    // The browser may refuse, as straight after Esc. Dragging still looks around.
    surface.addEventListener('click', (event) => lock(event).catch(() => {}), { signal });
    surface.addEventListener('mousemove', (event) => this.#lookLocked(event), { signal });
  }

  get locked(): boolean {
    const { surface } = this.host;
    return (surface.getRootNode() as ShadowRoot).pointerLockElement === surface;
  }

  get #flies(): boolean {
    return this.host.values.cameraControls === 'fly';
  }

  protected override get degreesPerHeight(): number {
    return DEGREES_PER_HEIGHT * this.host.values.lookSpeed;
  }

  #lookLocked({ movementX, movementY }: MouseEvent): void {
    const degrees = -DEGREES_PER_LOCKED_PIXEL * this.host.values.lookSpeed;
    if (this.locked) this.turn(movementX * degrees, movementY * degrees);
  }

  /** With Shift, the arrows turn. */
  protected override key(event: KeyboardEvent): void {
    const { code } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.shiftKey && code.startsWith('Arrow')) this.act(`turn-${code.slice(5).toLowerCase()}` as Action);
    else if (this.actions.includes(KEYS[code])) this.#steer(() => this.#keys.add(code));
    else return super.key(event);
    event.preventDefault();
  }

  override get actions(): Action[] {
    return [...(Object.keys(MOVES) as Move[]).slice(0, this.#flies ? 6 : 4), ...super.actions];
  }

  override act(action: Action): void {
    if (!(action in MOVES)) return super.act(action);
    this.#steer(() => vec3.scaleAndAdd(this.#owed, this.#owed, MOVES[action as Move], STEP_SECONDS));
  }

  #steer(change: () => void): void {
    this.#count();
    change();
    this.host.wake();
  }

  /** Gives whether the visitor is steering. */
  #count(): boolean {
    const now = performance.now();
    const heading = vec3.copy([0, 0, 0], this.#stick);
    for (const code of this.#keys) vec3.add(heading, heading, MOVES[KEYS[code]]);
    const seconds = Math.min((now - this.#countedAt) / 1000, LONGEST_FRAME_SECONDS);
    vec3.scaleAndAdd(this.#owed, this.#owed, heading, seconds / Math.max(vec3.length(heading), 1));
    this.#countedAt = now;
    return vec3.length(heading) > 0;
  }

  override advance(seconds: number): boolean {
    const { camera, rig, values } = this.host;
    const steering = this.#count();
    // Where the markup is taking the camera, walls and floors on the way have no say.
    if (rig.gliding) return true;
    rig.place(camera, camera.aspect);
    const [right, up, forward] = this.#owed.map((owed) => owed * values.moveSpeed);
    this.#owed.fill(0);
    const ahead = this.#flies ? camera.back.map((term) => -term) : [camera.right[2], 0, -camera.right[0]];
    const step = ahead.map((term, axis) => term * forward + camera.right[axis] * right + (axis === 1 ? up : 0));

    const eye = [...camera.position] as Vec3;
    const fallSeconds =
      this.host.skipsFalls && !(right || forward) ? Infinity : Math.min(seconds, LONGEST_FRAME_SECONDS);
    if (this.#flies) vec3.add(eye, eye, step);
    const unsettled = !this.#flies && this.#walker.move(eye, values.eyeHeight, step[0], step[2], fallSeconds);
    const { byVisitor } = rig;
    eye.forEach((term, axis) => {
      const moved = term - camera.position[axis];
      if (Math.abs(moved) > values.eyeHeight * 1e-9) rig.nudge(TARGET + axis, moved);
    });
    rig.byVisitor = byVisitor || !!(right || up || forward);
    return steering || unsettled;
  }

  override dispose(): void {
    if (this.locked) document.exitPointerLock();
    super.dispose();
  }
}
