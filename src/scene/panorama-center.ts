import type { PanoramaLayout } from './environment.js';

/** The heading and the pitch of an image's middle, in degrees. A sky with no image has its middle where a whole one would. */
export function centerOfImage(layout?: PanoramaLayout): [number, number] {
  if (layout?.kind === 'cube') return [0, 0];
  const [left, top, across, down] = layout?.coverage ?? [0, 0, 1, 1];
  return [270 - 360 * (left + across / 2), 90 - 180 * (top + down / 2)];
}
