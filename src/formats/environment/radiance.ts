// Radiance's RGBE pictures: Ward, "Real Pixels", Graphics Gems II, and the "Radiance File Formats" manual.
import type { HalfImage } from '../../scene/environment.js';
import type { JobHost } from '../../scene/job.js';
import { MAX_HDR_PIXELS } from '../../scene/limits.js';
import { failure } from '../../scene/problems.js';
import { concatenate } from '../bytes.js';
import { HALF_ONE, toHalf } from './half.js';

const MAX_HEADER_BYTES = 1 << 16;
/** Runs pack 127 pixels into 8 bytes at best. */
const MAX_PIXELS_PER_BYTE = 16;
/** Only the old kind of run packs tighter, and a picture this small is cheap to allocate on trust. */
const TRUSTED_PIXELS = 1 << 20;

/** Reads a scanline into four planes, and gives the position after it: past the end, or NaN, if it is damaged. */
function readScanline(bytes: Uint8Array, at: number, planes: Uint8Array, length: number): number {
  // Each scanline chooses its own coding.
  if (length > 7 && bytes[at] === 2 && bytes[at + 1] === 2 && bytes[at + 2] < 128) {
    if (bytes[at + 2] * 256 + bytes[at + 3] !== length) return NaN;
    at += 4;
    for (let to = 0; to < 4 * length;) {
      const code = bytes[at++];
      const end = to + (code > 128 ? code - 128 : code);
      if (!code || end > 4 * length) return NaN;
      if (code > 128) for (const value = bytes[at++]; to < end;) planes[to++] = value;
      else while (to < end) planes[to++] = bytes[at++];
    }
    return at;
  }
  for (let x = 0, scale = 1; x < length; at += 4) {
    // The old kind of run: 1, 1, 1, n repeats the last pixel, and each such code in a row is a higher digit.
    const repeats = x > 0 && bytes[at] === 1 && bytes[at + 1] === 1 && bytes[at + 2] === 1;
    const end = x + (repeats ? bytes[at + 3] * scale : 1);
    if (!(end <= length)) return NaN;
    for (; x < end; x++) {
      for (let c = 0; c < 4; c++) planes[c * length + x] = repeats ? planes[c * length + x - 1] : bytes[at + c];
    }
    scale = repeats ? scale * 256 : 1;
  }
  return at;
}

/** The half float of each exponent and mantissa. */
function halfTable(): Uint16Array {
  const table = new Uint16Array(1 << 16);
  for (let i = 256, unit = 2 ** -136; i < table.length; i++) {
    if (!(i & 255)) unit *= 2;
    table[i] = toHalf((i & 255) * unit);
  }
  return table;
}

function storeScanline(planes: Uint8Array, halves: Uint16Array, pixels: Uint16Array, to: number, step: number): void {
  const length = planes.length >> 2;
  for (let x = 0; x < length; x++, to += step) {
    const exponent = planes[3 * length + x] << 8;
    pixels[to] = halves[exponent | planes[x]];
    pixels[to + 1] = halves[exponent | planes[length + x]];
    pixels[to + 2] = halves[exponent | planes[2 * length + x]];
    pixels[to + 3] = HALF_ONE;
  }
}

/** Decodes the file as it arrives. */
export async function readRadiance(name: string, host: JobHost): Promise<HalfImage> {
  let bytes = new Uint8Array();
  let at = 0;
  let ended = false;
  /** Reads on until `count` bytes lie ahead, or the file ends. */
  const fill = async (count: number) => {
    const chunks: Uint8Array[] = [bytes.subarray(at)];
    let size = chunks[0].length;
    while (size < count && !ended) {
      const chunk = await host.read();
      if (chunk) size += chunks[chunks.push(chunk) - 1].length;
      else ended = true;
    }
    if (chunks.length === 1) return;
    bytes = concatenate(chunks);
    at = 0;
  };
  const damaged = () => failure('format', `${name} is cut short or damaged.`);

  await fill(MAX_HEADER_BYTES);
  const text = new TextDecoder('latin1').decode(bytes.subarray(0, MAX_HEADER_BYTES));
  const axes = /\n[ \t]*([-+][XY])[ \t]+(\d+)[ \t]+([-+][XY])[ \t]+(\d+)[ \t\r]*\n/.exec(text);
  if (!axes || axes[1][1] === axes[3][1]) throw failure('format', `${name} has no size in its Radiance header.`);
  if (/^FORMAT=.*xyze/im.test(text.slice(0, axes.index))) {
    throw failure('unsupported', `${name} holds XYZ colours. Save it as an RGB Radiance file.`);
  }
  at = axes.index + axes[0].length;
  const [scanlines, length] = [+axes[2], +axes[4]];
  const [width, height] = axes[1][1] === 'Y' ? [length, scanlines] : [scanlines, length];
  const count = width * height;
  if (count > MAX_HDR_PIXELS)
    throw failure('limit', `${name} is ${width} × ${height}, over the limit of 16384 × 8192 pixels.`);
  await fill(count / MAX_PIXELS_PER_BYTE);
  if (!count || count > Math.max(TRUSTED_PIXELS, bytes.length * MAX_PIXELS_PER_BYTE)) throw damaged();

  // Radiance's Y points up.
  const steps: Record<string, number> = { '+X': 4, '-X': -4, '-Y': 4 * width, '+Y': -4 * width };
  const [lineStep, pixelStep] = [steps[axes[1]], steps[axes[3]]];
  const start = Math.max(0, lineStep * (1 - scanlines)) + Math.max(0, pixelStep * (1 - length));
  const pixels = new Uint16Array(4 * count);
  const planes = new Uint8Array(4 * length);
  const halves = halfTable();
  const longestScanline = 4 + 8 * length;
  for (let line = 0; line < scanlines; line++) {
    if (bytes.length - at < longestScanline) await fill(longestScanline);
    if (!(line & 63)) await host.breathe();
    at = readScanline(bytes, at, planes, length);
    if (!(at <= bytes.length)) throw damaged();
    storeScanline(planes, halves, pixels, start + line * lineStep, pixelStep);
  }
  return { width, height, pixels };
}
