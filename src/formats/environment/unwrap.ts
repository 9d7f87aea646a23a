// From a panorama's pixels, in any layout and of any size, to the one image that is reduced.
import type { PanoramaLayout } from '../../scene/environment.js';
import { clamp, srgbToLinear } from '../../scene/math.js';
import { fromHalf } from './half.js';
import { cubeSizeFor } from './layout.js';
import { blankImage, girth, type SphereImage } from './sphere-image.js';

export interface PanoramaPixels {
  /** RGBA, as linear half floats or sRGB bytes. */
  images: (Uint16Array | Uint8ClampedArray)[];
  width: number;
  height: number;
  layout: PanoramaLayout;
}

/** Left, top, width and height. */
type Box = [number, number, number, number];

/** Adds `weight` times the `span` pixels from `start` on to `out`, each averaged over its share of them. */
function addRow(
  pixels: ArrayLike<number>,
  linear: Float32Array,
  start: number,
  span: number,
  weight: number,
  out: Float32Array,
): void {
  const step = (3 * span) / out.length;
  const last = Math.min(start + span, pixels.length / 4);
  for (let to = 0, left = start; to < out.length; to += 3) {
    const right = Math.min(left + step, last);
    for (let x = Math.floor(left); left < right; x++) {
      const next = Math.min(x + 1, right);
      const share = ((next - left) * weight) / step;
      out[to] += share * linear[pixels[4 * x]];
      out[to + 1] += share * linear[pixels[4 * x + 1]];
      out[to + 2] += share * linear[pixels[4 * x + 2]];
      left = next;
    }
  }
}

/** For each of the cube's faces, the axes of the direction that run along its rows and down its columns, from 1. */
const FACE_AXES = [
  [-3, -2],
  [3, -2],
  [1, 3],
  [1, -3],
  [1, -2],
  [-1, -2],
];

function fillRowFromCube({ width, rgb }: SphereImage, y: number, faces: Float32Array[], turned: boolean[]): void {
  const size = width / 4;
  const radius = girth(y + 0.5, width);
  const direction = [0, girth(y + 0.5 + size, width), 0];
  const along = (axis: number) => (axis < 0 ? -direction[-axis - 1] : direction[axis - 1]);
  for (let x = 0, to = 3 * y * width; x < width; x++) {
    // Cube maps are left-handed, so this is the world's direction with its x negated.
    direction[0] = radius * girth(x + 0.5 + size, width);
    direction[2] = -radius * girth(x + 0.5, width);
    let major = Math.abs(direction[0]) > Math.abs(direction[1]) ? 0 : 1;
    if (Math.abs(direction[2]) > Math.abs(direction[major])) major = 2;
    const face = 2 * major + +(direction[major] < 0);
    const scale = (turned[face] ? -size : size) / 2 / Math.abs(direction[major]);
    const s = clamp(along(FACE_AXES[face][0]) * scale + (size - 1) / 2, 0, size - 1.001);
    const t = clamp(along(FACE_AXES[face][1]) * scale + (size - 1) / 2, 0, size - 1.001);
    const [texels, across, down] = [faces[face], s - (s | 0), t - (t | 0)];
    for (let c = 0, i = 3 * ((t | 0) * size + (s | 0)); c < 3; c++, i++) {
      const upper = texels[i] + across * (texels[i + 3] - texels[i]);
      const lower = texels[i + 3 * size] + across * (texels[i + 3 * size + 3] - texels[i + 3 * size]);
      rgb[to++] = upper + down * (lower - upper);
    }
  }
}

/** Yields every few milliseconds. */
export function* unwrap({ images, width, height, layout }: PanoramaPixels): Generator<void, SphereImage> {
  const bytes = images[0].BYTES_PER_ELEMENT === 1;
  const linear = new Float32Array(bytes ? 256 : 1 << 15);
  for (let i = 0; i < linear.length; i++) linear[i] = bytes ? srgbToLinear(i / 255) : fromHalf(i);

  /** A box filter, which keeps a sun's energy at any scale. */
  function* resize(image: number, [left, top, across, down]: Box, columns: number, rows: number) {
    const rgb = new Float32Array(3 * columns * rows);
    const step = down / rows;
    for (let row = 0; row < rows; row++) {
      const out = rgb.subarray(3 * row * columns, 3 * (row + 1) * columns);
      const [from, to] = [top + row * step, Math.min(top + (row + 1) * step, height)];
      for (let y = Math.floor(from); y < to; y++) {
        const weight = (Math.min(y + 1, to) - Math.max(y, from)) / (to - from);
        addRow(images[image], linear, y * width + left, across, weight, out);
        if (y % 32 === 31) yield;
      }
    }
    return rgb;
  }

  const size = cubeSizeFor(layout, width);
  if (layout.kind === 'cube') {
    const faces = [];
    for (const { image, x, y } of layout.faces) {
      faces.push(yield* resize(image, [x, y, layout.faceSize, layout.faceSize], size, size));
    }
    const sphere = blankImage(4 * size);
    const turned = layout.faces.map((face) => face.turned);
    for (let y = 0; y < 2 * size; y++) {
      fillRowFromCube(sphere, y, faces, turned);
      if (y % 32 === 31) yield;
    }
    return sphere;
  }

  const [left, top, columns, rows] = layout.coverage.map((part, i) =>
    Math.max(Math.round(part * size * (i % 2 ? 2 : 4)), i > 1 ? 1 : 0),
  );
  const part = yield* resize(0, [0, 0, width, height], columns, rows);
  if (columns * rows === 8 * size * size && !left) return { width: columns, rgb: part };
  // What the photograph leaves out is more like the rest of it than like black.
  const sphere = blankImage(4 * size);
  const { rgb } = sphere;
  const mean = [0, 0, 0];
  for (let i = 0; i < part.length; i++) mean[i % 3] += part[i] / (columns * rows);
  for (let i = 0; i < rgb.length; i++) rgb[i] = mean[i % 3];
  const stride = 12 * size;
  for (let y = 0, from = 0; y < rows; y++) {
    for (let i = 0; i < 3 * columns; i++) rgb[(top + y) * stride + ((3 * left + i) % stride)] = part[from++];
  }
  return sphere;
}
