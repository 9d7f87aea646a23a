import type { Vec3 } from '../../scene/math.js';
import type { Stage } from '../view/stage.js';

/** Where a burst starts: a world point, an element of the page, or a pointer event. */
export type BurstOrigin = ArrayLike<number> | Element | MouseEvent | TouchEvent;

/** A place on the page stands for the point under it that is as deep as the camera's target. */
export function worldPoint({ host, surface, size }: Stage, at: BurstOrigin): number[] {
  const event = at as MouseEvent & TouchEvent;
  const touch = event.changedTouches?.[0] ?? event;
  // A click that a key or a script made has no place of its own.
  const element = touch.clientX || touch.clientY ? undefined : ((event.target ?? at) as Element);
  const box = element?.getBoundingClientRect?.();
  const x = box ? box.x + box.width / 2 : touch.clientX;
  const y = box ? box.y + box.height / 2 : touch.clientY;
  if (x === undefined) return Array.from(at as Vec3);
  const view = surface.getBoundingClientRect();
  return host.unproject(
    ((x - view.x) * size.cssWidth) / view.width || 0,
    ((y - view.y) * size.cssHeight) / view.height || 0,
  );
}
