import { blankImage, pixelDirections, type SphereImage } from './sphere-image.js';

const FIT_ANGLES = 48;
const FIT_ROUNDS = 48;

/** D(h) (n·l) with n = v, up to a factor: Karis, "Real Shading in Unreal Engine 4", 2013. At α = 1 it is the cosine. */
export function ggx(cosine: number, alpha: number): number {
  const spread = ((1 + cosine) / 2) * (alpha * alpha - 1) + 1;
  return cosine / (spread * spread);
}

/** The image under a GGX lobe, summed exactly. It costs the pixel count squared. */
export function convolve({ width, rgb }: SphereImage, alpha: number): SphereImage {
  const result = blankImage(width);
  const d = pixelDirections(width);
  for (let n = 0, to = 0; n < d.length; n += 4) {
    let [red, green, blue, total] = [0, 0, 0, 0];
    for (let l = 0, from = 0; l < d.length; l += 4, from += 3) {
      const cosine = d[n] * d[l] + d[n + 1] * d[l + 1] + d[n + 2] * d[l + 2];
      if (cosine <= 0) continue;
      const weight = ggx(cosine, alpha) * d[l + 3];
      red += weight * rgb[from];
      green += weight * rgb[from + 1];
      blue += weight * rgb[from + 2];
      total += weight;
    }
    result.rgb[to++] = red / total;
    result.rgb[to++] = green / total;
    result.rgb[to++] = blue / total;
  }
  return result;
}

/** A lobe's energy at each of a set of angles from its axis, which are closer together near it. The sum is 1. */
export function profile(lobe: (cosine: number) => number): number[] {
  const energies = Array.from({ length: FIT_ANGLES }, (_, i) => {
    const step = (i + 0.5) / FIT_ANGLES;
    const angle = (Math.PI / 2) * step ** 3;
    return lobe(Math.cos(angle)) * Math.sin(angle) * step ** 2;
  });
  const total = energies.reduce((sum, energy) => sum + energy);
  return energies.map((energy) => energy / total);
}

/** The mixture of `profiles` that is nearest to GGX, by expectation-maximisation. The weights sum to 1. */
export function mixtureFor(alpha: number, profiles: number[][]): number[] {
  const target = profile((cosine) => ggx(cosine, alpha));
  let weights = profiles.map(() => 1);
  for (let round = 0; round < FIT_ROUNDS; round++) {
    const next = weights.map(() => 0);
    for (let i = 0; i < FIT_ANGLES; i++) {
      let fitted = 0;
      for (let k = 0; k < next.length; k++) fitted += weights[k] * profiles[k][i];
      for (let k = 0; k < next.length; k++) next[k] += (weights[k] * profiles[k][i] * target[i]) / fitted;
    }
    weights = next;
  }
  return weights;
}
