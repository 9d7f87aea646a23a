import { MAX_IMAGE_PIXELS } from '../scene/limits.js';
import { failure } from '../scene/problems.js';
import { checkLimit } from './limit.js';

export type Size = [width: number, height: number];

/**
 * The size that a JPEG, PNG, WebP, GIF, BMP or KTX2 image is stored at, from its header alone. Nothing for any other
 * format, or a header that is cut off. `onSegment` is told where each JPEG segment before the pixels starts.
 */
export function storedSize(bytes: Uint8Array, onSegment?: (at: number) => void): Size | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = new TextDecoder('latin1').decode(bytes.subarray(0, 16));
  const pair = (at: number, bits: number, gap = bits, bias = 0) =>
    [0, gap].map((shift) => ((view.getInt32(at + (shift >> 3), true) >> (shift & 7)) & (2 ** bits - 1)) + bias) as Size;
  try {
    if (start.startsWith('PNG', 1)) return [view.getUint32(16), view.getUint32(20)];
    if (start.startsWith('KTX 20', 1)) return pair(20, 31, 32);
    if (start.startsWith('GIF8')) return pair(6, 16);
    if (start.startsWith('BM')) return bytes[14] > 12 ? (pair(18, 32).map(Math.abs) as Size) : pair(18, 16);
    if (start.endsWith('WEBPVP8 ')) return pair(26, 14, 16);
    if (start.endsWith('WEBPVP8L')) return pair(21, 14, 14, 1);
    if (start.endsWith('WEBPVP8X')) return pair(24, 24, 24, 1);
    for (let at = 2; start.startsWith('\xff\xd8') && at < bytes.length;) {
      const marker = bytes[at + 1];
      // Decoders step over stray bytes, padding and markers that have no segment.
      if (bytes[at] < 0xff || marker < 2 || marker === 0xff || marker >> 3 === 0xd0 >> 3) at++;
      // Every kind of frame header, but for three other markers in their range.
      else if (marker >> 4 === 0xc && (marker & 3 || marker === 0xc0))
        return [view.getUint16(at + 7), view.getUint16(at + 5)];
      else {
        onSegment?.(at);
        at += 2 + view.getUint16(at + 2);
      }
    }
  } catch {
    // An offset in the header points outside it.
  }
}

/** Gives the pixels in an image, where they can be told. A small file may hold more than any device can decode. */
export function checkImage(name: string, bytes: Uint8Array): number {
  const [width, height] = storedSize(bytes) ?? [0, 0];
  if (width * height <= MAX_IMAGE_PIXELS) return width * height;
  throw failure('limit', `${name} is ${width} × ${height}, over the limit of 16384 × 16384 pixels.`);
}

/** As many as 128 images of 4096 × 4096. */
const MAX_MODEL_PIXELS = 2 ** 31;

/** Gives a `checkImage` for the images of one model, which also holds their sum to a limit. */
export function imageChecker(): (name: string, bytes: Uint8Array) => void {
  let pixels = 0;
  return (name, bytes) => checkLimit((pixels += checkImage(name, bytes)), MAX_MODEL_PIXELS, 'pixels in all its images');
}
