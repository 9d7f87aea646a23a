import type { Vec3 } from '../../scene/math.js';
import { fire, type Pick } from '../core/events.js';
import type { Stage } from './stage.js';

/** A pointer that strays this far between press and release was dragged. */
const TAP_SLOP_PIXELS = 6;

export interface Tap {
  /** CSS pixels from the view's top left corner. */
  x: number;
  y: number;
  pick: Pick | null;
  event: PointerEvent | KeyboardEvent;
}

export function rayAt(stage: Stage, x: number, y: number) {
  stage.sync();
  const { cssWidth, cssHeight } = stage.size;
  return stage.viewpoint.camera.ray((2 * x) / cssWidth - 1, 1 - (2 * y) / cssHeight, cssHeight);
}

export async function pickAt(stage: Stage, x: number, y: number): Promise<Pick | null> {
  const ray = rayAt(stage, x, y);
  if (!(x >= 0 && y >= 0 && x <= stage.size.cssWidth && y <= stage.size.cssHeight && ray.near >= 0)) return null;
  const hits = await Promise.all([...stage.pickers].map((picker) => picker(ray)));
  return hits.reduce((nearest, hit) => (hit && !(nearest && nearest.distance <= hit.distance) ? hit : nearest), null);
}

/** As the camera was last placed. `ahead` is whether the point is in front of it, within the picture or not. */
export function placeOnScreen({ viewpoint: { camera }, values, size }: Stage, point: Vec3) {
  const { 0: x, 1: y, 2: z } = camera.project(point);
  const { near, far } = values;
  const depth = camera.depthOf({ min: point, max: point });
  // Automatic depth planes hug the content, and say nothing of what could be seen.
  const ahead =
    depth > 0 && (near === 'auto' || depth >= near) && (far === 'auto' || depth <= far) && Number.isFinite(z);
  const visible = ahead && Math.abs(x) <= 1 && Math.abs(y) <= 1;
  return { x: ((x + 1) / 2) * size.cssWidth, y: ((1 - y) / 2) * size.cssHeight, visible, ahead };
}

export function project(stage: Stage, point: Vec3): { x: number; y: number; visible: boolean } {
  stage.sync();
  const { x, y, visible } = placeOnScreen(stage, point);
  return { x, y, visible };
}

export function unproject(stage: Stage, x: number, y: number, distance?: number): Vec3 {
  const { origin, direction } = rayAt(stage, x, y);
  const { camera } = stage.viewpoint;
  const slant = -direction.reduce((sum, term, axis) => sum + term * camera.back[axis], 0);
  const along = distance ?? camera.depthOf({ min: camera.target, max: camera.target }) / slant;
  return origin.map((start, axis) => start + direction[axis] * along) as Vec3;
}

/** Turns clicks, taps and Enter into `pick` and `pick-miss`, and the pointer's moves into `hover`. */
export function listenForPicks(stage: Stage): void {
  const { surface, host, size } = stage;
  const announce = async (event: Tap['event'], x = size.cssWidth / 2, y = size.cssHeight / 2) => {
    const pick = await pickAt(stage, x, y);
    for (const listener of stage.tapListeners) listener({ x, y, pick, event });
    if (pick) fire(pick.element, 'pick', pick);
    else fire(host, 'pick-miss', null);
  };

  let press: PointerEvent | undefined;
  let hovered: Pick | null = null;
  let hovers = 0;
  const hover = async (event?: PointerEvent) => {
    const turn = ++hovers;
    const pick = event ? await pickAt(stage, event.offsetX, event.offsetY) : null;
    const sameThing = (['element', 'part', 'material'] as const).every((name) => pick?.[name] === hovered?.[name]);
    if (turn === hovers && !sameThing) fire(pick?.element ?? host, 'hover', (hovered = pick));
  };

  surface.addEventListener('pointerdown', (event) => (press = event.isPrimary && !event.button ? event : undefined));
  surface.addEventListener('pointermove', (event) => {
    const strayed = press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
    if (strayed! > TAP_SLOP_PIXELS) press = undefined;
    if (stage.values.trackHover && !event.buttons) hover(event);
  });
  surface.addEventListener('pointerup', (event) => {
    // Offsets, unlike client coordinates, see through CSS transforms.
    if (press) void (document.pointerLockElement ? announce(event) : announce(event, event.offsetX, event.offsetY));
    press = undefined;
  });
  surface.addEventListener('pointerleave', () => hover());
  surface.addEventListener('keydown', (event) => {
    if (event.key === 'Enter' && event.target === surface && !event.repeat) announce(event);
  });
}
