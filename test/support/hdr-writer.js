function toRgbe(color) {
  const largest = Math.max(...color);
  if (largest < 1e-30) return [0, 0, 0, 0];
  const exponent = Math.floor(Math.log2(largest)) + 1;
  return [...color.map((value) => Math.floor(value * 2 ** (8 - exponent))), exponent + 128];
}

function runLengthCoded(pixels) {
  const bytes = [2, 2, pixels.length >> 8, pixels.length & 255];
  for (let channel = 0; channel < 4; channel++) {
    const values = pixels.map((pixel) => pixel[channel]);
    for (let x = 0, count; x < values.length; x += count) {
      const repeats = values[x] === values[x + 1];
      const goesOn = (at) => (repeats ? values[at] === values[x] : values[at] !== values[at + 1]);
      for (count = 1; count < 127 && x + count < values.length && goesOn(x + count);) count++;
      bytes.push(...(repeats ? [128 + count, values[x]] : [count, ...values.slice(x, x + count)]));
    }
  }
  return bytes;
}

/**
 * The bytes of a Radiance file. `colorAt(x, y)` gives linear RGB, with (0, 0) at the top left whatever the `axes`.
 * `packed(scanline)` says which scanlines are run-length coded.
 */
export function writeHdr(width, height, colorAt, options = {}) {
  const { axes = ['-Y', '+X'], header = '#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n', packed = () => true } = options;
  const [scanlines, length] = axes.map((axis) => (axis[1] === 'X' ? width : height));
  const along = (axis, i, count) => ({ [axis[1]]: axis === '+X' || axis === '-Y' ? i : count - 1 - i });
  const bytes = [...new TextEncoder().encode(`${header}${axes[0]} ${scanlines} ${axes[1]} ${length}\n`)];
  for (let line = 0; line < scanlines; line++) {
    const pixels = Array.from({ length }, (_, i) => {
      const { X, Y } = { ...along(axes[0], line, scanlines), ...along(axes[1], i, length) };
      return toRgbe(colorAt(X, Y));
    });
    for (const byte of length > 7 && packed(line) ? runLengthCoded(pixels) : pixels.flat()) bytes.push(byte);
  }
  return new Uint8Array(bytes);
}

/** The world direction of a pixel of an equirectangular image. */
export function directionAt(x, y, width) {
  const [longitude, polar] = [(2 * Math.PI * (x + 0.5)) / width - Math.PI, (2 * Math.PI * (y + 0.5)) / width];
  return [Math.sin(polar) * Math.cos(longitude), Math.cos(polar), Math.sin(polar) * Math.sin(longitude)];
}

/** An equirectangular Radiance file of a sky, given its linear RGB for each direction. */
export const writeSky = (width, colorToward) =>
  writeHdr(width, width / 2, (x, y) => colorToward(directionAt(x, y, width)));
