import assert from 'node:assert/strict';
import { test } from 'node:test';
import kernel from '../../src/formats/environment/environment.kernel.ts';
import { fromHalf } from '../../src/formats/environment/half.ts';
import { layoutOfShape } from '../../src/formats/environment/layout.ts';
import { reduceImage } from '../../src/formats/environment/reduce.ts';
import { directionAt, writeHdr, writeSky } from '../support/hdr-writer.js';
import { hostFor } from '../support/job-host.js';

const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const near = (actual, expected, tolerance, what = '') =>
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what} ${actual} is not within ${tolerance} of ${expected}`);
const lightOf = async (bytes) => (await kernel()({ name: 'sky.hdr', lit: true }, hostFor(bytes))).environment;

/** OpenGL ES 3.0, table 3.21. */
function cubeDirection(face, x, y, size) {
  const [s, t] = [(2 * x + 1) / size - 1, (2 * y + 1) / size - 1];
  // prettier-ignore
  const direction = [[1, -t, -s], [-1, -t, s], [s, 1, t], [s, -1, -t], [s, -t, 1], [-s, -t, -1]][face];
  const length = Math.hypot(1, s, t);
  return { direction: direction.map((value) => value / length), solidAngle: 4 / size ** 2 / length ** 3 };
}

function texelsOf(environment, level) {
  const size = environment.size >> level;
  return Array.from({ length: 6 * size * size }, (_, i) => ({
    ...cubeDirection(Math.floor(i / size ** 2), i % size, Math.floor(i / size) % size, size),
    color: [0, 1, 2].map((channel) => fromHalf(environment.levels[level][4 * i + channel])),
  }));
}

const irradiance = ({ harmonics }, [x, y, z], channel = 0) =>
  [1, y, z, x, x * y, y * z, 3 * z * z - 1, x * z, x * x - y * y].reduce(
    (sum, term, k) => sum + term * harmonics[3 * k + channel],
    0,
  );

/** A sky whose colour tells its direction, so that any turn or mirroring shows. */
const compass = (direction) => direction.map((value) => 1 + value);

function assertCompass(environment) {
  for (const { direction, color } of texelsOf(environment, 0)) {
    color.forEach((value, channel) => near(value, 1 + direction[channel], 0.04));
  }
}

test('an equirectangular image has its centre at +X, and three quarters at +Z', async () => {
  const environment = await lightOf(writeSky(300, compass));
  assert.deepEqual([environment.size, environment.levels.length], [64, 4]);
  assertCompass(environment);
  for (const { direction, color } of texelsOf(environment, 3)) {
    for (const channel of [0, 1, 2]) {
      near(color[channel], 1 + (2 / 3) * direction[channel], 0.03);
      near(irradiance(environment, direction, channel), 1 + (2 / 3) * direction[channel], 0.015);
    }
  }
});

test('the harmonics hold every term of the second band', async () => {
  const band = ([x, y, z]) => x * y - 0.8 * y * z + 0.3 * (3 * z * z - 1) + 0.6 * x * z - 0.5 * (x * x - y * y);
  const environment = await lightOf(writeSky(256, (direction) => [2 + band(direction), 0, 0]));
  for (const { direction } of texelsOf(environment, 3)) {
    near(irradiance(environment, direction), 2 + band(direction) / 4, 0.02);
  }
});

for (const [name, grid] of Object.entries({
  'horizontal cross': ['.2..', '1405', '.3..'],
  'vertical cross': ['.2.', '140', '.3.', '.5.'],
  'horizontal strip': ['012345'],
  'vertical strip': [...'012345'],
})) {
  test(`a ${name} has posz at +Z and posx at −X`, async () => {
    const size = 50;
    const bytes = writeHdr(grid[0].length * size, grid.length * size, (x, y) => {
      const face = grid[Math.floor(y / size)][Math.floor(x / size)];
      if (face === '.') return [900, 900, 900];
      const inFace = (at) => (name === 'vertical cross' && face === '5' ? size - 1 - (at % size) : at % size);
      const { direction } = cubeDirection(face, inFace(x), inFace(y), size);
      return compass([-direction[0], direction[1], direction[2]]);
    });
    assertCompass(await lightOf(bytes));
  });
}

test('bytes are sRGB, and an even sky stays even at every level', async () => {
  const pixels = { images: [new Uint8ClampedArray(8).fill(188)], width: 2, height: 1, layout: layoutOfShape(2, 1, 1) };
  const { environment } = await kernel()(pixels, hostFor());
  for (const level of environment.levels.keys()) {
    for (const { color } of texelsOf(environment, level)) near(color[1], 0.503, 0.001);
  }
});

test('a partial panorama lies unstretched on the horizon, and its mean fills the rest', async () => {
  const environment = await lightOf(writeHdr(256, 32, (x, y) => [y < 16 ? 3 : 1, 0, 0]));
  for (const { direction, color } of texelsOf(environment, 0)) {
    const degrees = (Math.asin(direction[1]) * 180) / Math.PI;
    if (Math.abs(degrees) > 24) near(color[0], 2, 0.01);
    else if (Math.abs(degrees) > 2 && Math.abs(degrees) < 21) near(color[0], degrees > 0 ? 3 : 1, 0.01);
  }
});

for (const [place, x, y] of [
  ['on the seam', 0, 120],
  ["at a cube's corner", 320, 77],
  ['near the zenith', 100, 9],
]) {
  test(`a one-pixel sun ${place} becomes the GGX lobe, with its energy`, () => {
    const width = 512;
    const sun = directionAt(x, y, width);
    const rgb = new Float32Array(1.5 * width * width);
    rgb[3 * (y * width + x)] = 1 / ((2 * Math.PI) / width) ** 2 / Math.hypot(sun[0], sun[2]);
    const environment = reduceImage({ width, rgb });
    for (let level = 1; level < 5; level++) {
      const alpha = (1 - Math.sqrt(1 - level / 4)) ** 2;
      const lobe = (cosine) => Math.max(cosine, 0) / (((1 + cosine) / 2) * (alpha ** 2 - 1) + 1) ** 2;
      const texels = texelsOf(environment, level);
      const integral = (f) => texels.reduce((sum, texel) => sum + f(texel) * texel.solidAngle, 0);
      const total = integral(({ direction }) => lobe(dot(direction, sun)));
      const energy = integral(({ color }) => color[0]);
      const error = integral(({ color, direction }) => Math.abs(color[0] - lobe(dot(direction, sun)) / total));
      near(energy, 1, 0.04, `energy at level ${level}`);
      // The lobe of level 1 is about one texel wide, so it comes out a little softer.
      near(error, 0, level > 1 ? 0.15 : 0.3, `error at level ${level}`);
    }
    for (const { direction } of texelsOf(environment, 3)) assert.ok(irradiance(environment, direction) > -0.001);
    near(irradiance(environment, sun), 1 / Math.PI, 0.03);
  });
}

test('shrinking a large source keeps the energy of its sun', async () => {
  const width = 1400;
  const pixels = new Uint16Array(2 * width * width);
  pixels[4 * (350 * width + 333)] = 0x7000;
  const task = { images: [pixels], width, height: width / 2, layout: layoutOfShape(width, width / 2, 1) };
  const { environment } = await kernel()(task, hostFor());
  assert.deepEqual([environment.size, environment.levels.at(-1).length], [256, 4 * 6 * 8 * 8]);
  near(environment.harmonics[0] / ((8192 * Math.PI) / width ** 2), 1, 0.01);
});
