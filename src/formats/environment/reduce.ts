// A GGX lobe is a mixture of Gaussians, so every roughness is a weighted sum of the same few blurs of the sky. Each blur
// is kept at the size that it needs. Nothing is sampled at random, so a small sun leaves no speckles.
import type { Environment } from '../../scene/environment.js';
import { HALF_ONE, toHalf } from './half.js';
import { harmonicsOf } from './harmonics.js';
import { convolve, ggx, mixtureFor, profile } from './lobes.js';
import { addSample, addScaled, blurRow, diffuse, girth, halve, type SphereImage } from './sphere-image.js';

const SMALLEST_FACE = 8;
/** A lobe that is wide enough to sum exactly on the smallest image, and whose tail is like every sharper one's. */
const TAIL_ALPHA = 0.3;
/** In pixels², what bilinear enlargement adds to a blur. */
const ENLARGING_VARIANCE = 0.25;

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
  /** What the wide lobes are summed from, copied before it is blurred. */
  let small = image;
  for (let blur = image, variance = 1 / 12; blur.width > 4 * SMALLEST_FACE;) {
    blur = halve(blur);
    if (blur.width === 8 * SMALLEST_FACE) small = { ...blur, rgb: blur.rgb.slice() };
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
  const lastLevel = blurs.length;
  for (const alpha of [TAIL_ALPHA, 1]) {
    blurs.push(convolve(halve(small), alpha));
    profiles.push(profile((cosine) => ggx(cosine, alpha)));
  }
  const irradiance = blurs.pop()!;
  const harmonics = harmonicsOf(small, irradiance);

  // Near a pole many pixels fall into one texel, and a small sun must not slip between two samples.
  for (let y = 0; y < image.width / 2; y++) {
    const reach = 0.5 / girth(y + 0.5, image.width);
    if (reach > 0.7) blurRow(image, y, reach);
  }
  const levels = [yield* cubeOf(image)];
  for (let first = 0; first < lastLevel - 1; first++) {
    const roughness = 1 - Math.sqrt(1 - (first + 1) / lastLevel);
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
