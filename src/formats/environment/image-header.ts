// What the start of an ordinary image says about it, without decoding any pixels.
import type { PanoramaLayout } from '../../scene/environment.js';
import { storedSize, type Size } from '../image-size.js';

/** Whether the TIFF structure at `start` asks for a quarter turn: Exif 2.3, tag 274. */
function isOnItsSide(view: DataView, start: number): boolean {
  const little = view.getUint8(start) === 0x49;
  const table = start + view.getUint32(start + 4, little);
  for (let count = view.getUint16(table, little), at = table + 2; count--; at += 12) {
    if (view.getUint16(at, little) === 274) return [5, 6, 7, 8].includes(view.getUint16(at + 8, little));
  }
  return false;
}

/**
 * An image's upright size. Nothing where only the browser can tell: for another format, a damaged header, or EXIF data
 * in a PNG or WebP, which some browsers obey and others do not.
 */
export function imageSize(head: ArrayBuffer): Size | undefined {
  const bytes = new Uint8Array(head);
  const text = new TextDecoder('latin1').decode(head);
  if ((text.startsWith('PNG', 1) && text.includes('eXIf')) || (text.startsWith('VP8X', 12) && bytes[20] & 8)) return;
  let onItsSide: boolean | undefined;
  const size = storedSize(bytes, (at) => {
    if (bytes[at + 1] === 0xe1 && text.startsWith('Exif', at + 4))
      onItsSide ??= isOnItsSide(new DataView(head), at + 10);
  });
  return size && onItsSide ? [size[1], size[0]] : size;
}

/** Tags that give other proportions than the image's, by more than this, date from before it was cropped. */
const ASPECT_TOLERANCE = 0.02;

/** The crop that Google's Photo Sphere XMP tags give, as attributes or as elements, if all of them are there. */
export function taggedLayout(xmp: string, aspect: number): PanoramaLayout | undefined {
  const tag = (name: string) => Number(RegExp(`GPano:${name}Pixels\\s*(?:=\\s*["']|>)\\s*(-?[\\d.]+)`).exec(xmp)?.[1]);
  const [left, top, width, height] = ['Left', 'Top', 'ImageWidth', 'ImageHeight'].map((name) =>
    tag(`CroppedArea${name}`),
  );
  const whole = tag('FullPanoWidth');
  // Some phones give a full height that is not half the width. Its middle is still the horizon.
  const below = 0.5 + (2 * top - tag('FullPanoHeight')) / whole;
  const [across, down] = [width / whole, (2 * height) / whole];
  const fits = across > 0 && Math.max(across, down) < 1 + ASPECT_TOLERANCE;
  if (!fits || isNaN(left + below) || Math.abs(width / height / aspect - 1) > ASPECT_TOLERANCE) return;
  const start = left / whole;
  return {
    kind: 'equirectangular',
    coverage: [
      start - Math.floor(start),
      Math.max(Math.min(below, 1 - down), 0),
      Math.min(across, 1),
      Math.min(down, 1),
    ],
  };
}
