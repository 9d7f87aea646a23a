import type { Bounds } from '../scene/bounds.js';
import { screenBoxOf } from '../scene/screen-box.js';
import type { Frame } from './frame.js';

/** Keeps drawing within `margin` pixels of what a box may cover, until `Frame.bindTarget` is called. */
export function scissorTo({ gpu, camera, width, height }: Frame, bounds: Bounds, margin = 1): void {
  const [left, bottom, right, top] = screenBoxOf(camera, bounds);
  const x = Math.max(Math.floor(left * width - margin), 0);
  const y = Math.max(Math.floor(bottom * height - margin), 0);
  const across = Math.min(Math.ceil(right * width + margin), width) - x;
  gpu.gl.scissor(x, y, across, Math.min(Math.ceil(top * height + margin), height) - y);
}
