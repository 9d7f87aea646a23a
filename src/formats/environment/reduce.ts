// A GGX lobe is a mixture of Gaussians, so every roughness is a weighted sum of the same few blurs of the sky. Each blur
// is kept at the size that it needs. Nothing is sampled at random, so a small sun leaves no speckles.
import type { Environment } from '../../scene/environment.js';
import { HALF_ONE, toHalf } from './half.js';
import { harmonicsOf, irradianceOf } from './irradiance.js';
import { addSample, addScaled, blurRow, diffuse, girth, halve, type SphereImage } from './sphere-image.js';

const SMALLEST_FACE = 8;
const FIT_ANGLES = 48;
const FIT_ROUNDS = 24;
/** In pixels², what bilinear enlargement adds to a blur. */
const ENLARGING_VARIANCE = 0.25;

/** A lobe's energy at each of a set of angles from its axis, which are closer together near it. The sum is 1. */
function profile(lobe: (cosine: number) => number): number[] {
  const energies = Array.from({ length: FIT_ANGLES }, (_, i) => {
    const step = (i + 0.5) / FIT_ANGLES;
    const angle = (Math.PI / 2) * step ** 3;
    return lobe(Math.cos(angle)) * Math.sin(angle) * step ** 2;
  });
  const total = energies.reduce((sum, energy) => sum + energy);
  return energies.map((energy) => energy / total);
}

/** The mixture of `profiles` that is nearest to GGX, by expectation-maximisation. The weights sum to 1. */
function mixtureFor(alpha: number, profiles: number[][]): number[] {
  // D(h) (n·l) with n = v: Karis, "Real Shading in Unreal Engine 4", 2013.
  const target = profile((cosine) => cosine / (((1 + cosine) / 2) * (alpha ** 2 - 1) + 1) ** 2);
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

/** For each face in WebGL's order, the turns of longitude from the image's left edge to the face's centre or bottom. */
const FACE_TURNS = [0.5, 0, 0.75, 0.25, 0.75, 0.25];

/** Fills row `y` of all six faces. The four sides share their angles, and so do the top and bottom. */
function fillCubeRow(image: SphereImage, size: number, y: number, cube: Uint16Array, colors: Float32Array): void {
  const { width } = image;
  const perRadian = width / (2 * Math.PI);
  const t = (2 * y + 1) / size - 1;
  for (let x = 0; x < size; x++) {
    const s = (2 * x + 1) / size - 1;
    const sideX = Math.atan(s) * perRadian;
    const sideY = width / 4 + Math.atan(t / Math.sqrt(1 + s * s)) * perRadian;
    const capX = Math.atan2(s, t) * perRadian;
    const capY = Math.atan(Math.sqrt(s * s + t * t)) * perRadian;
    for (let face = 0; face < 6; face++) {
      const across = face === 2 ? -capX : face === 3 ? capX : -sideX;
      const down = face === 2 ? capY : face === 3 ? width / 2 - capY : sideY;
      colors[0] = colors[1] = colors[2] = 0;
      addSample(image, FACE_TURNS[face] * width + across - 0.5, down - 0.5, colors, 0);
      const to = 4 * ((face * size + y) * size + x);
      for (let c = 0; c < 3; c++) cube[to + c] = toHalf(colors[c]);
      cube[to + 3] = HALF_ONE;
    }
  }
}

function* cubeOf(image: SphereImage): Generator<void, Uint16Array> {
  const size = image.width / 4;
  const cube = new Uint16Array(24 * size * size);
  const colors = new Float32Array(3);
  for (let y = 0; y < size; y++) {
    fillCubeRow(image, size, y, cube, colors);
    if (y % 32 === 31) yield;
  }
  return cube;
}

/** The work of `reduceImage`, which yields every few milliseconds. It overwrites `image`. */
export function* reduction(image: SphereImage): Generator<void, Environment> {
  const blurs: SphereImage[] = [];
  const profiles: number[][] = [];
  let irradiance!: SphereImage;
  let harmonics!: Float32Array;
  for (let blur = image, variance = 1 / 12; !irradiance;) {
    const finer = blur;
    blur = halve(finer);
    if (blur.width === 4 * SMALLEST_FACE) harmonics = harmonicsOf(finer, (irradiance = irradianceOf(blur)));
    for (let step = 0; step < 2; step++) {
      yield;
      diffuse(blur);
    }
    // In this level's pixels²: halving adds ¼ of the finer level's, and each diffusion ½.
    variance = (variance + 1 / 4) / 4 + 1;
    const sharpness = (blur.width / (2 * Math.PI)) ** 2 / (variance + ENLARGING_VARIANCE);
    blurs.push(blur);
    profiles.push(profile((cosine) => Math.exp(sharpness * (cosine - 1))));
  }
  // The widest lobe is the cosine, which is GGX at roughness 1.
  profiles.push(profile((cosine) => cosine));

  // Near a pole many pixels fall into one texel, and a small sun must not slip between two samples.
  for (let y = 0; y < image.width / 2; y++) {
    const reach = 0.5 / girth(y + 0.5, image.width);
    if (reach > 0.7) blurRow(image, y, reach);
  }
  const levels = [yield* cubeOf(image)];
  for (let first = 0; first < blurs.length - 1; first++) {
    const roughness = 1 - Math.sqrt(1 - (first + 1) / blurs.length);
    const weights = mixtureFor(roughness ** 2, profiles.slice(first));
    const widest = weights.pop()!;
    let sum: SphereImage = { ...irradiance, rgb: irradiance.rgb.map((value) => value * widest) };
    for (let k = weights.length; k--;) sum = addScaled(sum, blurs[first + k], weights[k]);
    yield;
    levels.push(yield* cubeOf(sum));
  }
  levels.push(yield* cubeOf(irradiance));
  return { harmonics, size: image.width / 4, levels };
}

/** The light of a sky that is 128, 256, 512 or 1024 pixels wide. The specular cube's edge is a quarter of that. */
export function reduceImage({ width, rgb }: SphereImage): Environment {
  const steps = reduction({ width, rgb: rgb.slice() });
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
