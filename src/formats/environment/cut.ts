import type { HalfImage } from '../../scene/environment.js';
import type { JobHost } from '../../scene/job.js';
import { fromHalf, HALF_ONE, toHalf } from './half.js';

/** A box of whole pixels in one of a panorama's images, and the size that it is to have. */
export interface Cut {
  image: number;
  left: number;
  top: number;
  across: number;
  down: number;
  columns: number;
  rows: number;
  /** By 180°. */
  turned: boolean;
}

/** Each pixel of the result is the mean of those that it covers, so a small sun survives shrinking. */
export async function cutHalves(source: HalfImage, cut: Cut, breathe: JobHost['breathe']): Promise<HalfImage> {
  const { left, top, across, down, columns, rows, turned } = cut;
  const pixels = new Uint16Array(4 * columns * rows).fill(HALF_ONE);
  for (let row = 0; row < rows; row++) {
    const firstY = top + Math.floor((row * down) / rows);
    const endY = Math.max(top + Math.floor(((row + 1) * down) / rows), firstY + 1);
    for (let column = 0; column < columns; column++) {
      const firstX = left + Math.floor((column * across) / columns);
      const endX = Math.max(left + Math.floor(((column + 1) * across) / columns), firstX + 1);
      const place = row * columns + column;
      const to = 4 * (turned ? rows * columns - 1 - place : place);
      for (let channel = 0; channel < 3; channel++) {
        let sum = 0;
        for (let y = firstY; y < endY; y++) {
          for (let x = firstX; x < endX; x++) sum += fromHalf(source.pixels[4 * (y * source.width + x) + channel]);
        }
        pixels[to + channel] = toHalf(sum / ((endX - firstX) * (endY - firstY)));
      }
    }
    await breathe();
  }
  return { width: columns, height: rows, pixels };
}
