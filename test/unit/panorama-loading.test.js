import assert from 'node:assert/strict';
import { test } from 'node:test';
import { environmentOf } from '../../src/assets/environment.ts';
import { loadPanorama } from '../../src/assets/panorama.ts';
import { writeHdr } from '../support/hdr-writer.js';

const grey = (width, height, value = 1) => writeHdr(width, height, () => [value, value, value]);
const FACES = ['px', 'nx', 'py', 'ny', 'pz', 'nz'].map((face) => `${face}.hdr`);
const files = {
  ...Object.fromEntries(FACES.map((name) => [name, grey(8, 8, name === 'px.hdr' ? 6 : 0)])),
  'sky.hdr': grey(16, 8, 2),
  'small.hdr': grey(4, 4),
  'sky.exr': 'v/1\x01\x02\0\0\0',
};
globalThis.document = { baseURI: 'http://localhost/' };
globalThis.fetch = async ({ pathname }) => {
  const file = files[pathname.slice(1)];
  return new Response(file, { status: file ? 200 : 404 });
};

test('a sky gives the same light in one step as in two', async () => {
  const { panorama, environment } = await loadPanorama(['sky.hdr'], {}, true);
  assert.deepEqual([panorama.width, panorama.height, panorama.images[0][0]], [16, 8, 0x4000]);
  assert.ok(Math.abs(environment.harmonics[0] - 2) < 0.001);
  assert.deepEqual(await environmentOf((await loadPanorama(['sky.hdr'])).panorama), environment);
});

test('the first of six faces shines from −X', async () => {
  const { harmonics } = await environmentOf((await loadPanorama(FACES)).panorama);
  assert.ok(Math.abs(harmonics[0] - 1) < 0.02);
  assert.ok(harmonics[9] < -1.5);
});

test('a failure names the file at fault', async () => {
  for (const [urls, code, message] of [
    [FACES.with(3, 'gone.hdr'), 'network', /^gone\.hdr was not found/],
    [FACES.with(0, 'small.hdr'), 'format', /^small\.hdr is 4 × 4/],
    [Array(6).fill('sky.hdr'), 'format', /^sky\.hdr .* square/],
    [FACES.slice(1), 'format', /six faces/],
    [['sky.exr'], 'unsupported', /^sky\.exr is in the OpenEXR format/],
  ]) {
    await assert.rejects(loadPanorama(urls), { code, message });
  }
});
