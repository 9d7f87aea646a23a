import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromHalf, toHalf } from '../../src/formats/environment/half.ts';
import { readRadiance } from '../../src/formats/environment/radiance.ts';
import { fuzz } from '../support/fuzz.js';
import { writeHdr } from '../support/hdr-writer.js';
import { hostFor } from '../support/job-host.js';
import { seededRandom } from '../support/random.js';

const read = (content, chunkSize) => readRadiance('sky.hdr', hostFor(content, chunkSize));
const values = ({ pixels }) => Array.from(pixels, fromHalf);
const file = (header, bytes) => [...new TextEncoder().encode(header), ...bytes];

test('half floats have their standard bits, and survive a round trip', () => {
  assert.deepEqual([0, 2 ** -24, 0.5, 1, 1000].map(toHalf), [0, 1, 0x3800, 0x3c00, 0x63d0]);
  for (let half = 0; half < 0x7bff; half++) assert.equal(toHalf(fromHalf(half)), half);
});

test('any axes, mix of scanline codings and size of chunk give the same pixels', async () => {
  const random = seededRandom(1);
  for (let round = 0; round < 80; round++) {
    const [width, height] = [random.integer(1, round % 10 ? 20 : 300), random.integer(1, round % 10 ? 20 : 100)];
    const colors = [];
    while (colors.length < width * height) {
      const color = [random.integer(128, 255), random.integer(0, 255), random.integer(0, 255)];
      const unit = 2 ** random.integer(-14, 7);
      colors.push(...Array(random.choose([1, 1, 1, 5, 150])).fill(color.map((value) => value * unit)));
    }
    const axes = [random.choose(['-Y', '+Y']), random.choose(['+X', '-X'])];
    if (random.next() < 0.5) axes.reverse();
    const bytes = writeHdr(width, height, (x, y) => colors[y * width + x], { axes, packed: () => random.next() < 0.6 });
    const image = await read(bytes, random.choose([7, 1000, Infinity]));
    assert.deepEqual([image.width, image.height], [width, height]);
    const expected = colors.slice(0, width * height).flatMap((color) => [...color, 1]);
    assert.deepEqual(values(image), expected, `round ${round}`);
  }
});

test('headers as tools write them', async () => {
  for (const header of [
    '#?RGBE\nGAMMA=1\nPRIMARIES=0 0 0 0 0 0 0 0\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n',
    '#?RADIANCE\r\n# Café, -Y 9 +X 9\r\nFORMAT=32-bit_rle_rgbe\r\n\r\n-Y 1 +X 1\r\n',
    '#?RADIANCE\n\n\n-Y  1  +X  1 \n',
  ]) {
    assert.deepEqual(values(await read(file(header, [10, 32, 128, 136]))), [10, 32, 128, 1]);
  }
});

test('the old kind of run repeats a pixel', async () => {
  const image = await read(file('#?RADIANCE\n\n-Y 1 +X 259\n', [128, 0, 0, 129, 1, 1, 1, 2, 1, 1, 1, 1]));
  assert.deepEqual(values(image), Array(259).fill([1, 0, 0, 1]).flat());
});

test('a sun too bright for a half float is clamped', async () => {
  assert.deepEqual(values(await read(writeHdr(1, 1, () => [1e30, 1e29, 0]))), [65472, 65472, 0, 1]);
});

test('a bad header is refused by name', async () => {
  for (const [header, code, message] of [
    ['\n-Y 100000 +X 200000', 'limit', /sky\.hdr is 200000 × 100000/],
    ['\n-Y 8192 +X 16384', 'format', /sky\.hdr is cut short/],
    ['\n-Y 0 +X 4', 'format', /sky\.hdr/],
    ['\n-Y 4 +Y 4', 'format', /sky\.hdr has no size/],
    ['FORMAT=32-bit_rle_xyze\n\n-Y 1 +X 1', 'unsupported', /sky\.hdr holds XYZ/],
  ]) {
    await assert.rejects(read(`#?RADIANCE\n${header}\nabcd`), { code, message });
  }
});

test('a file cut anywhere fails, and a damaged one never fails without a code', async () => {
  const random = seededRandom(2);
  const bytes = writeHdr(12, 4, (x, y) => [x >> 2, y, random.next()], { packed: (line) => line % 2 });
  for (let end = 0; end < bytes.length; end++) await assert.rejects(read(bytes.slice(0, end)), { code: 'format' });
  await fuzz(
    bytes,
    (damaged) => read(damaged),
    ({ width, height, pixels }) => assert.equal(pixels.length, width * height * 4),
  );
});
