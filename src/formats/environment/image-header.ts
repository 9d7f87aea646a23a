// What the start of an ordinary image says about it, without decoding any pixels.
import type { PanoramaLayout } from '../../scene/environment.js';

type Size = [width: number, height: number];

/** Whether the TIFF structure at `start` asks for a quarter turn: Exif 2.3, tag 274. */
function isOnItsSide(view: DataView, start: number): boolean {
  const little = view.getUint8(start) === 0x49;
  const table = start + view.getUint32(start + 4, little);
  for (let count = view.getUint16(table, little), at = table + 2; count--; at += 12) {
    if (view.getUint16(at, little) === 274) return [5, 6, 7, 8].includes(view.getUint16(at + 8, little));
  }
  return false;
}

function jpegSize(view: DataView, text: string): Size | undefined {
  let onItsSide: boolean | undefined;
  for (let at = 2; view.getUint8(at) === 0xff; at += 2 + view.getUint16(at + 2)) {
    const marker = view.getUint8(at + 1);
    if (marker === 0xe1 && text.startsWith('Exif', at + 4)) onItsSide ??= isOnItsSide(view, at + 10);
    // The frame headers that browsers decode: baseline, extended and progressive.
    if (marker >= 0xc0 && marker <= 0xc2) {
      const [height, width] = [view.getUint16(at + 5), view.getUint16(at + 7)];
      return onItsSide ? [height, width] : [width, height];
    }
  }
}

function webpSize(view: DataView, kind: string): Size | undefined {
  const bits = (at: number, shift: number, count: number) => (view.getUint32(at, true) >> shift) & ((1 << count) - 1);
  if (kind === ' ') return [bits(26, 0, 14), bits(26, 16, 14)];
  if (kind === 'L') return [bits(21, 0, 14) + 1, bits(21, 14, 14) + 1];
  if (!bits(20, 3, 1)) return [bits(24, 0, 24) + 1, bits(27, 0, 24) + 1];
}

/**
 * The upright size of a JPEG, PNG or WebP. Nothing where only the browser can tell: for another format, a damaged
 * header, or EXIF data in a PNG or WebP, which some browsers obey and others do not.
 */
export function imageSize(head: ArrayBuffer): Size | undefined {
  const view = new DataView(head);
  const text = new TextDecoder('latin1').decode(head);
  try {
    if (view.getUint16(0) === 0xffd8) return jpegSize(view, text);
    if (text.startsWith('WEBPVP8', 8)) return webpSize(view, text[15]);
    if (text.startsWith('PNG', 1) && !text.includes('eXIf')) return [view.getUint32(16), view.getUint32(20)];
  } catch {
    // An offset in the header points outside it.
  }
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
