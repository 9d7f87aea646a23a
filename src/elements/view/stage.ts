import type { Sky } from '../../effects/sky/sky.js';
import { Frame } from '../../render/frame.js';
import { addScreen, drawSoon, removeScreen, schedule, whenShown } from '../../render/loop.js';
import { Screen, type Subject } from '../../render/screen.js';
import type { PickRay } from '../../scene/camera.js';
import { createLook } from '../../scene/look.js';
import { asFailure } from '../../scene/problems.js';
import { World } from '../../scene/world.js';
import { fire, warn, type Pick } from '../core/events.js';
import { flushChanges } from '../core/tag.js';
import type { ViewValues } from './attributes.js';
import { Clock } from './clock.js';
import type { Tap } from './picking.js';
import { SizeController } from './size-controller.js';
import { Status } from './status.js';
import type { View } from './view.js';
import { Viewpoint } from './viewpoint.js';

/** Brings something to the clock's time. Gives whether it moves while the clock runs. */
export type Ticker = (clock: Clock, aspect: number) => boolean;
export type Picker = (ray: PickRay) => Promise<Pick | null> | Pick | null;

const NO_WEBGL = 'This browser or device cannot show 3D: WebGL2 is unavailable.';
/** What the first frame of a motion counts as, since there is no frame before it to measure from. */
const FIRST_STEP_SECONDS = 1 / 60;

/** One view's world, camera, clock and screen. The view's tag and all the tags inside it work through this. */
export class Stage implements Subject {
  readonly world = new World(() => this.invalidate());
  readonly look = createLook();
  readonly clock = new Clock();
  readonly viewpoint: Viewpoint;
  readonly frame: Frame;
  readonly screen = new Screen(this);
  /** Holds the picture, and takes the pointer and the focus. */
  readonly surface = document.createElement('div');
  readonly size = new SizeController(this.surface, this.screen);
  readonly status = new Status(() => this.host.requestUpdate());
  readonly values: ViewValues;

  /** Run before the camera is placed, for each frame and each query. */
  readonly tickers = new Set<Ticker>();
  /** Run when a frame has been put on the page, in the same task. */
  readonly afterDraw = new Set<() => void>();
  /** Run when a script asks for a picture: they look for changes of which the page gives late notice. */
  readonly checks = new Set<() => void>();
  /** What follows the picture, as a minimap or a hotspot does. Each resolves when it is up to date. */
  readonly insets = new Set<() => Promise<void>>();
  readonly pickers = new Set<Picker>();
  /** Told of each click, tap or Enter, before the page is. */
  readonly tapListeners = new Set<(tap: Tap) => void>();
  /** The background that shows, or is fading in. */
  sky?: Sky;

  /** The studio's lights go round with the camera, so that every side of a model is seen at its best. */
  studioFollows = false;
  /** Within reach of the viewport. */
  near = false;
  isStarted = false;
  #start!: () => void;
  /** Nothing is downloaded or drawn before this. */
  readonly started = new Promise<void>((resolve) => (this.#start = resolve));
  /** Drawing begins a task later, since making a context blocks the page, and downloads should be under way by then. */
  readonly ready = this.started
    .then(() => new Promise((resolve) => setTimeout(resolve)))
    .then(() => (this.#mayDraw = true));
  #inSight = false;
  #attached = false;
  #mayDraw = false;
  #lastNow?: number;
  #unavailable = false;
  readonly #pending = new Map<Promise<unknown>, Promise<void>>();
  readonly #services = new Map<object, unknown>();

  constructor(readonly host: View) {
    this.values = host.values;
    this.viewpoint = new Viewpoint(this.values, () => this.invalidate());
    this.frame = new Frame(this.world, this.viewpoint.camera, this.look);
    this.surface.append(this.screen.copy);
    const reported = new WeakSet<Error>();
    this.screen.lease.onFailure = (error) => {
      if (reported.has(error)) return;
      reported.add(error);
      // Not in the midst of a frame, where a listener could change the world.
      queueMicrotask(() => warn(host, 'code' in error ? asFailure(error).code : 'webgl', error.message));
    };
  }

  /** The one object of a class that the tags in this view share, made on first use. */
  service<Service>(kind: new (stage: Stage) => Service): Service {
    if (!this.#services.has(kind)) this.#services.set(kind, new kind(this));
    return this.#services.get(kind) as Service;
  }

  invalidate(): void {
    // Whatever else makes a dirty screen due schedules it too.
    if (this.screen.dirty) return;
    this.screen.dirty = true;
    schedule();
  }

  start(): void {
    if (this.isStarted) return;
    this.isStarted = true;
    this.#start();
    this.host.requestUpdate();
    this.track(this.ready);
  }

  /** Whether the view is in the page. */
  set attached(attached: boolean) {
    this.#attached = attached;
    this.screen.dirty = true;
    if (attached) this.#refresh();
    else removeScreen(this.screen);
  }

  set inSight(inSight: boolean) {
    this.#inSight = inSight;
    this.#lastNow = undefined;
    this.#refresh();
  }

  /** An empty first frame would be wasted, and a poster is better than half of a scene, or a model in the wrong colours. */
  #refresh(): void {
    const { screen } = this;
    const unfit = () => !!this.values.poster || !this.frame.needs || this.host.getElementsByTagName('gl-material')[0];
    const early = !screen.stats.frames && this.loading && unfit();
    screen.visible = this.#inSight && !early;
    if (this.#attached && this.#mayDraw) addScreen(screen);
  }

  get loading(): boolean {
    return this.#pending.size > 0;
  }

  /** Makes `drawComplete` wait for some work. */
  track(work: Promise<unknown>): void {
    if (this.#pending.has(work)) return;
    const done = () => {
      this.#pending.delete(work);
      this.invalidate();
      this.#refresh();
      if (this.status.revealed) return;
      this.screen.cold = true;
      // Work that ends a moment later would have the whole frame drawn again.
      if (!this.loading) drawSoon();
    };
    this.#pending.set(work, work.catch(reportError).then(done));
  }

  /** Resolves when all changes are applied and all loads have settled. Starts a lazy view. */
  async loaded(): Promise<void> {
    this.start();
    for (const check of this.checks) check();
    for (flushChanges(); this.loading; flushChanges()) await Promise.all(this.#pending.values());
  }

  async shown(): Promise<void> {
    do {
      await this.loaded();
      this.host.renderHud();
      this.size.measure();
      this.#refresh();
      await whenShown(this.screen);
      for (const shown of this.insets) await shown();
      flushChanges();
    } while (this.loading);
  }

  advance(now: number, aspect: number): boolean {
    const { clock, viewpoint, status } = this;
    const seconds = this.#lastNow === undefined ? undefined : Math.max(now - this.#lastNow, 0) / 1000;
    const passed = status.animated && clock.running ? (seconds ?? 0) : 0;
    clock.time += passed;
    if (clock.reducedMotion) {
      viewpoint.controls?.stop();
      viewpoint.rig.jump();
    }
    const easing = viewpoint.advance(seconds ?? FIRST_STEP_SECONDS, passed);
    this.pose(aspect);
    const moving = easing || (status.animated && clock.running);
    this.#lastNow = moving && !document.hidden ? now : undefined;
    return moving;
  }

  /** Makes the time start afresh from the next frame, as after a pause. */
  skipTime(): void {
    this.#lastNow = undefined;
  }

  /** Brings the world and the camera up to date, without letting time pass. */
  pose(aspect: number): void {
    let animated = this.values.autoRotate !== 0;
    for (const tick of this.tickers) if (tick(this.clock, aspect)) animated = true;
    this.status.set('animated', animated);
    this.frame.time = this.clock.time;
    this.viewpoint.place(this.world, aspect);
    if (this.look.environment === 'studio') {
      const { right } = this.viewpoint.camera;
      const turn = this.studioFollows ? Math.atan2(-right[2], right[0]) : 0;
      const axes = this.look.environmentAxes;
      axes[0] = axes[8] = Math.cos(turn);
      axes[2] = -(axes[6] = Math.sin(turn));
    }
  }

  /** For a query from a script, which expects all that it has just changed to count. */
  sync(): void {
    flushChanges();
    this.host.renderHud();
    this.size.measure();
    const { width, height } = this.screen;
    this.pose(width / height || 16 / 9);
  }

  drawn(): void {
    const { viewpoint, status } = this;
    if (!this.loading && (this.screen.stats.drawCalls || !status.errors.length)) status.set('revealed', true);
    for (const listener of this.afterDraw) listener();
    if (!viewpoint.hasMoved()) return;
    const { byVisitor } = viewpoint.rig;
    if (byVisitor) status.set('handled', true);
    const turning = this.values.autoRotate && this.clock.running;
    if (turning && !viewpoint.controls?.held) viewpoint.rig.byVisitor = false;
    fire(this.host, 'camera-change', { source: byVisitor ? 'user' : 'script' });
  }

  contextChanged(state: 'lost' | 'restored' | 'unavailable'): void {
    const unavailable = state === 'unavailable';
    this.#lastNow = undefined;
    this.status.setError(this, unavailable ? NO_WEBGL : undefined);
    if (!unavailable) fire(this.host, `context-${state}`, null);
    else if (!this.#unavailable) fire(this.host, 'error', { code: 'webgl', message: NO_WEBGL, url: '' });
    this.#unavailable = unavailable;
  }
}
