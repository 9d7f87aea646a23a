import { pixelDirections, type SphereImage } from './sphere-image.js';

const terms = (x: number, y: number, z: number) => [1, y, z, x, x * y, y * z, 3 * z * z - 1, x * z, x * x - y * y];

/**
 * For each term, 4π times its harmonic's constant squared, times the cosine lobe's 1, ⅔ or ¼ for its band:
 * Ramamoorthi and Hanrahan, "An Efficient Representation for Irradiance Environment Maps", 2001.
 */
const TERM_SCALES = [1, 2, 2, 2, 15 / 4, 15 / 4, 5 / 16, 15 / 4, 15 / 16];
/** What the full window takes from a term. It turns a sun's irradiance into 0.36 (cos θ + 0.6)², never negative. */
const windowCut = (term: number) => (term > 3 ? 0.231 : term ? 0.135 : 0);
/** Ringing may take this much of the true irradiance. Any more shows as a dark band on the side away from a sun. */
const TOLERATED_DIP = 0.5;

/** Calls `visit` with each channel of each pixel, the terms of its direction and its share of the sphere. */
function eachValue(
  { width, rgb }: SphereImage,
  visit: (value: number, channel: number, terms: number[], share: number) => void,
): void {
  const d = pixelDirections(width);
  for (let i = 0; i < d.length / 4; i++) {
    const basis = terms(d[4 * i], d[4 * i + 1], d[4 * i + 2]);
    for (let channel = 0; channel < 3; channel++) visit(rgb[3 * i + channel], channel, basis, d[4 * i + 3]);
  }
}

/** The harmonics of `radiance`, windowed just enough to stay near its exact `irradiance` on the dark side. */
export function harmonicsOf(radiance: SphereImage, irradiance: SphereImage): Float32Array {
  const sums = new Float64Array(27);
  eachValue(radiance, (value, channel, basis, share) => {
    for (let k = 0; k < 9; k++) sums[3 * k + channel] += value * share * basis[k] * TERM_SCALES[k];
  });
  let strength = 0;
  eachValue(irradiance, (value, channel, basis) => {
    let shortfall = value * (1 - TOLERATED_DIP);
    let gain = 0;
    for (let k = 0; k < 9; k++) {
      shortfall -= sums[3 * k + channel] * basis[k];
      gain -= sums[3 * k + channel] * basis[k] * windowCut(k);
    }
    if (gain > 0) strength = Math.max(strength, Math.min(shortfall / gain, 1));
  });
  return Float32Array.from(sums, (sum, i) => sum * (1 - strength * windowCut(Math.floor(i / 3))));
}
