export const HALF_ONE = 0x3c00;
/** One step below the largest half float, so that no rounding in a texture filter makes a sun infinite. */
const BRIGHTEST = 65472;
/** The difference between the exponent biases of the two formats, 15 and 127, as a factor. */
const REBIAS = 2 ** -112;

const float = new Float32Array(1);
const bits = new Uint32Array(float.buffer);

/** The nearest half float to a value that is not negative. */
export function toHalf(value: number): number {
  float[0] = (value < BRIGHTEST ? value : BRIGHTEST) * REBIAS;
  return ((bits[0] + 0x1000) >> 13) & 0x7fff;
}

export function fromHalf(half: number): number {
  bits[0] = half << 13;
  return float[0] / REBIAS;
}
