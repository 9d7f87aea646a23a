import { Context } from '../gl/context.js';
import type { Gpu } from '../gl/gpu.js';
import { sources } from '../gl/program.js';
import { Presenter } from './presenter.js';
import type { Screen } from './screen.js';

/** Past this, views that are out of sight give up what they hold, the longest unseen first. */
const GPU_BUDGET_BYTES = 256 << 20;
const SWEEP_DELAY_MS = 1000;
/** Hidden tabs get no animation frames, but whoever awaits a picture must still get one. */
const HIDDEN_TICK_MS = 100;
/** A script that changes a view in this many ticks in a row is animating it. */
const STREAK_OF_MOTION = 2;
/** Frame times jitter, so a frame that is this little early counts as on time. */
const FRAME_SLACK_MS = 3;

const screens = new Set<Screen>();
const due: Screen[] = [];
const presenter = new Presenter();
let frameRequest = 0;
let hiddenTimer = 0;
let sweepTimer = 0;
let ticking = false;

function tellAll(state: 'lost' | 'restored' | 'unavailable'): void {
  presenter.release();
  for (const screen of [...screens]) {
    screen.dirty = true;
    screen.subject.contextChanged?.(state);
    if (state === 'unavailable') screen.settle();
  }
  schedule();
}

const context = new Context({
  lost: () => tellAll('lost'),
  restored: () => tellAll('restored'),
  unavailable: () => tellAll('unavailable'),
  wanted: () => screens.size > 0,
});

/** Asks for a tick if any screen has something to draw. An idle page asks for nothing. */
export function schedule(): void {
  if (ticking || !context.gpu) return;
  for (const screen of screens) {
    if (!screen.due) continue;
    frameRequest ||= requestAnimationFrame(tick);
    if (screen.waiters.length) hiddenTimer ||= setTimeout(tickNow, HIDDEN_TICK_MS);
  }
}

const tickNow = () => tick(performance.now());

function tick(now: number): void {
  cancelAnimationFrame(frameRequest);
  clearTimeout(hiddenTimer);
  frameRequest = hiddenTimer = 0;
  const { gpu } = context;
  if (ticking || !gpu || gpu.gl.isContextLost()) return;
  ticking = true;
  due.length = 0;
  let cold: Screen | undefined;
  let aside: Screen | undefined;
  for (const screen of screens) {
    const early = !screen.waiters.length && now - screen.drawnAt < screen.minFrameMs - FRAME_SLACK_MS;
    if (!screen.due) screen.streak = 0;
    else if (screen.aside) aside ??= screen;
    else if (screen.cold && !presenter.holder) cold ??= screen;
    else if (!early) due.push(screen);
  }
  // Another's picture is about to pass through the canvas, so its holder must be drawn again too.
  const { holder } = presenter;
  if (holder && (aside || due.length) && !due.includes(holder)) due.push(holder);
  presenter.fit(gpu, screens);
  try {
    if (aside) drawAside(gpu, aside, now);
    drawDue(gpu, now);
    if (cold && !presenter.holder) return void drawCold(gpu, cold, now).finally(endTick).then(tickNow);
  } catch (error) {
    reportError(error);
  }
  endTick();
}

function endTick(): void {
  ticking = false;
  sweepTimer ||= setTimeout(sweep, SWEEP_DELAY_MS);
  schedule();
}

function drawAside(gpu: Gpu, screen: Screen, now: number): void {
  advance(screen, now);
  if (draw(gpu, screen)) show(gpu, screen, now, false);
}

/** A screen's last frame of a run of motion is copied, so that nothing at rest depends on the context. */
function drawDue(gpu: Gpu, now: number): void {
  let holder: Screen | undefined;
  for (const screen of due) {
    const scripted = screen.dirty && screen.streak >= STREAK_OF_MOTION;
    const wasInMotion = screen.inMotion;
    advance(screen, now);
    screen.inMotion =
      screen.visible && screen.stats.frames > 0 && !screen.waiters.length && (screen.moving || scripted);
    if (!screen.inMotion) continue;
    if (wasInMotion) screen.resolution.record(now - screen.drawnAt - screen.minFrameMs);
    if (!holder || screen.width * screen.height > holder.width * holder.height) holder = screen;
  }
  for (const screen of due) if (screen !== holder && draw(gpu, screen)) show(gpu, screen, now, false);
  if (holder && draw(gpu, holder)) show(gpu, holder, now, true);
}

/** Showing a frame makes the page wait for the GPU, so a first frame is shown only once the GPU is done with it. */
async function drawCold(gpu: Gpu, screen: Screen, now: number): Promise<void> {
  advance(screen, now);
  screen.inMotion = false;
  if (!draw(gpu, screen)) return;
  if (screen.subject.frame.target) await gpu.finished();
  show(gpu, screen, now, false);
}

function advance(screen: Screen, now: number): void {
  screen.moving = screen.subject.advance(now, screen.width / screen.height);
  screen.dirty = false;
  screen.unshown = true;
}

function draw(gpu: Gpu, screen: Screen): boolean {
  screen.cold = false;
  if (presenter.draw(gpu, screen, screen.inMotion && screen.adaptive ? screen.resolution.scale : 1)) return true;
  if (presenter.holder === screen && due.length > 1) presenter.release();
  screen.waiting = screen.dirty = screen.cold = true;
  Promise.all(gpu.cache.waits).then(() => {
    screen.waiting = false;
    tickNow();
  });
  return false;
}

function show(gpu: Gpu, screen: Screen, now: number, hold: boolean): void {
  presenter.show(gpu, screen, hold);
  if (gpu.gl.isContextLost()) return;
  screen.unshown = false;
  screen.stats.frames++;
  screen.streak++;
  screen.drawnAt = now;
  const current = !screen.dirty;
  screen.subject.drawn?.();
  if (current) screen.settle();
}

function sweep(): void {
  sweepTimer = 0;
  const cache = context.gpu?.cache;
  if (!cache) return;
  let again = cache.sweep();
  const unseen = [...screens].filter((screen) => !screen.visible && !screen.waiters.length);
  for (const screen of unseen.sort((a, b) => a.drawnAt - b.drawnAt)) {
    if (cache.bytes() <= GPU_BUDGET_BYTES) break;
    screen.lease.since = Infinity;
    again = cache.sweep();
  }
  if (again) sweepTimer = setTimeout(sweep, SWEEP_DELAY_MS);
  if (screens.size) return;
  context.canvas!.width = context.canvas!.height = 1;
  due.length = 0;
  sources.clear();
}

/** Makes the context if there is none yet, so that this overlaps with the screen's downloads. */
export function addScreen(screen: Screen): void {
  const known = screens.has(screen);
  screens.add(screen);
  if (context.failed) screen.subject.contextChanged?.('unavailable');
  if (!known) context.acquire();
  schedule();
}

export function removeScreen(screen: Screen): void {
  screens.delete(screen);
  if (presenter.holder === screen) presenter.release();
  screen.lease.since = Infinity;
  screen.settle();
  sweepTimer ||= setTimeout(sweep, SWEEP_DELAY_MS);
}

/** Resolves when the screen shows its subject's present state at full resolution, or has no way to. */
export function whenShown(screen: Screen): Promise<void> {
  const current =
    !screen.dirty && !screen.moving && !screen.inMotion && !screen.unshown && !context.gpu?.gl.isContextLost();
  if (current || context.failed || !screens.has(screen) || !(screen.width * screen.height)) return Promise.resolve();
  return new Promise((resolve) => {
    screen.waiters.push(resolve);
    schedule();
  });
}

/** Draws what is due without waiting for the browser's next frame: for a first picture, where each step counts. */
export const drawSoon = (): void => queueMicrotask(tickNow);

export const gpuBytes = (screen: Screen): number => context.gpu?.cache.bytes(screen.lease) ?? 0;

export const largestPicture = (): number => context.gpu?.maxSize ?? Infinity;

export const simulateContextLoss = (): void => context.simulateLoss();
