// Filters for equirectangular images that wrap in longitude, cross the poles and keep the sphere's energy.

/** Linear RGB, top row first, and twice as wide as it is high. The width is a power of two. */
export interface SphereImage {
  width: number;
  rgb: Float32Array;
}

export const blankImage = (width: number): SphereImage => ({ width, rgb: new Float32Array(1.5 * width * width) });

/** The length of the circle of latitude that is `y` rows from the top, over the equator's. */
export const girth = (y: number, width: number): number => Math.sin((2 * Math.PI * y) / width);

/** For each pixel, its direction and its share of the sphere. */
export function pixelDirections(width: number): Float32Array {
  const directions = new Float32Array(2 * width * width);
  for (let i = 0; i < directions.length / 4; i++) {
    const longitude = (2 * Math.PI * ((i % width) + 0.5)) / width - Math.PI;
    const polar = (2 * Math.PI * (Math.floor(i / width) + 0.5)) / width;
    const radius = Math.sin(polar);
    directions[4 * i] = radius * Math.cos(longitude);
    directions[4 * i + 1] = Math.cos(polar);
    directions[4 * i + 2] = radius * Math.sin(longitude);
    directions[4 * i + 3] = (radius * Math.sin(Math.PI / width)) / width;
  }
  return directions;
}

/** Adds the colour at (x, y), counted in pixels from the first one's centre, to `out[to]`. */
export function addSample({ width, rgb }: SphereImage, x: number, y: number, out: Float32Array, to: number): void {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = x - column;
  const last = (width >> 1) - 1;
  // Beyond a pole lies the same row, half a turn round.
  const above = row < 0 ? column + last + 1 : column;
  const below = row < last ? column : column + last + 1;
  const top = row < 0 ? 0 : row * width;
  const bottom = (row < last ? row + 1 : last) * width;
  const a = 3 * (top + (above & (width - 1)));
  const b = 3 * (top + ((above + 1) & (width - 1)));
  const c = 3 * (bottom + (below & (width - 1)));
  const d = 3 * (bottom + ((below + 1) & (width - 1)));
  const wd = (y - row) * across;
  const wc = y - row - wd;
  const wb = across - wd;
  const wa = 1 - wb - wc - wd;
  out[to] += wa * rgb[a] + wb * rgb[b] + wc * rgb[c] + wd * rgb[d];
  out[to + 1] += wa * rgb[a + 1] + wb * rgb[b + 1] + wc * rgb[c + 1] + wd * rgb[d + 1];
  out[to + 2] += wa * rgb[a + 2] + wb * rgb[b + 2] + wc * rgb[c + 2] + wd * rgb[d + 2];
}

export function halve({ width, rgb }: SphereImage): SphereImage {
  const half = blankImage(width / 2);
  const out = half.rgb;
  const stride = 3 * width;
  for (let y = 0, to = 0; y < width / 2; y += 2) {
    const upper = girth(y + 0.5, width) / (girth(y + 0.5, width) + girth(y + 1.5, width)) / 2;
    const lower = 0.5 - upper;
    for (let from = y * stride, end = from + stride; from < end; from += 3) {
      for (let c = 0; c < 3; c++, from++) {
        out[to++] = upper * (rgb[from] + rgb[from + 3]) + lower * (rgb[from + stride] + rgb[from + stride + 3]);
      }
    }
  }
  return half;
}

/** Replaces each pixel of row `y` with the mean of those within `reach` pixels of its centre. */
export function blurRow({ width, rgb }: SphereImage, y: number, reach: number): void {
  reach = Math.min(reach, width / 2);
  const whole = Math.floor(reach - 0.5);
  const part = reach - 0.5 - whole;
  const scale = 0.5 / reach;
  const start = 3 * y * width;
  const row = rgb.slice(start, start + 3 * width);
  const mask = width - 1;
  for (let c = 0; c < 3; c++) {
    let sum = 0;
    for (let x = -whole; x <= whole; x++) sum += row[3 * (x & mask) + c];
    let left = row[3 * (~whole & mask) + c];
    for (let x = 0; x < width; x++) {
      const right = row[3 * ((x + whole + 1) & mask) + c];
      rgb[start + 3 * x + c] = (sum + part * (left + right)) * scale;
      left = row[3 * ((x - whole) & mask) + c];
      sum += right - left;
    }
  }
}

/** One step of the heat equation on the sphere, in place: a blur with a variance of ½ pixel² along each axis. */
export function diffuse(image: SphereImage): void {
  const { width, rgb } = image;
  const stride = 3 * width;
  const above = new Float32Array(stride);
  for (let y = 0; y < width / 2; y++) {
    const here = girth(y + 0.5, width);
    // What flows between two rows goes by the length of their border, so none is lost and none crosses a pole.
    const up = girth(y, width) / here / 4;
    const down = girth(y + 1, width) / here / 4;
    const next = y + 1 < width / 2 ? stride : 0;
    for (let x = 0, i = y * stride; x < stride; x++, i++) {
      const value = rgb[i];
      rgb[i] = value + up * (above[x] - value) + down * (rgb[i + next] - value);
      above[x] = value;
    }
    // A box of pixels that reaches r has a variance of about r² ÷ 3 + ⅙.
    blurRow(image, y, Math.sqrt(1.5 / here ** 2 - 0.5));
  }
}

/** `weight` times `image`, plus `base`, which may be smaller. */
export function addScaled(base: SphereImage, { width, rgb }: SphereImage, weight: number): SphereImage {
  const sum = blankImage(width);
  const out = sum.rgb;
  const scale = base.width / width;
  for (let y = 0, i = 0; y < width / 2; y++) {
    for (let x = 0; x < width; x++, i += 3) {
      for (let c = i; c < i + 3; c++) out[c] = weight * rgb[c];
      addSample(base, (x + 0.5) * scale - 0.5, (y + 0.5) * scale - 0.5, out, i);
    }
  }
  return sum;
}
