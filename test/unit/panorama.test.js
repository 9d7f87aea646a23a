import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkGrid, THUMBNAIL_FACE } from '../../src/formats/environment/grid-check.ts';
import { imageSize, taggedLayout } from '../../src/formats/environment/image-header.ts';
import { layoutOfShape } from '../../src/formats/environment/layout.ts';
import { checkImage } from '../../src/formats/image-size.ts';
import { fuzz } from '../support/fuzz.js';
import { seededRandom } from '../support/random.js';

const bytesOf = (...parts) =>
  new Uint8Array(parts.flatMap((part) => (typeof part === 'string' ? [...Buffer.from(part, 'latin1')] : part))).buffer;
const zeros = (count) => Array(count).fill(0);
const segment = (marker, ...parts) => {
  const body = [...new Uint8Array(bytesOf(...parts))];
  return [0xff, marker, 0, body.length + 2, ...body];
};
const jpeg = (...segments) => bytesOf([0xff, 0xd8], ...segments, segment(0xc2, [8, 1, 0, 2, 0, 3]));
const bigEndianExif = (turn) =>
  segment(0xe1, 'Exif\0\0MM\0*', [0, 0, 0, 8, 0, 1, 1, 18, 0, 3, 0, 0, 0, 1, 0, turn, 0, 0]);
const littleEndianExif = segment(0xe1, 'Exif\0\0II*\0', [8, 0, 0, 0, 1, 0, 18, 1, 3, 0, 1, 0, 0, 0, 8, 0, 0, 0]);
const png = (...rest) => bytesOf('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', [0, 0, 2, 0, 0, 0, 1, 0], ...rest);
const webp = (kind, body) => bytesOf('RIFF\0\0\0\0WEBPVP8', kind, zeros(4), body, zeros(4));

test('sizes come from headers, turned as EXIF asks', () => {
  for (const head of [
    jpeg(),
    jpeg(bigEndianExif(3)),
    jpeg(segment(0xe2, segment(0xc0, [8, 0, 9, 0, 9]))),
    png(),
    webp(' ', [0, 0, 0, 0x9d, 1, 0x2a, 0, 2, 0, 1]),
    webp('L', [0x2f, 0xff, 0xc1, 0x3f, 0]),
    webp('X', [0, 0, 0, 0, 0xff, 1, 0, 0xff, 0, 0]),
  ]) {
    assert.deepEqual(imageSize(head), [512, 256]);
  }
  for (const exif of [bigEndianExif(6), littleEndianExif]) assert.deepEqual(imageSize(jpeg(exif)), [256, 512]);
});

test('a header that does not settle the size is left to the browser', () => {
  for (const head of [bytesOf('GIF89a'), png('eXIf'), webp('X', [8, ...zeros(9)])])
    assert.equal(imageSize(head), undefined);
  const whole = jpeg(bigEndianExif(6));
  for (let end = 0; end < whole.byteLength - 1; end++) assert.equal(imageSize(whole.slice(0, end)), undefined);
});

test('an image of any kind that is too large to decode is refused by its header', () => {
  const heads = [
    bytesOf([0xff, 0xd8], segment(0xc4, zeros(9)), [7, 0xff, 0, 0xff], segment(0xc9, [8, 32, 0, 255, 255])),
    bytesOf('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', [0, 0, 255, 255, 0, 0, 32, 0], 'eXIf'),
    webp('X', [8, 0, 0, 0, 254, 255, 0, 255, 31, 0]),
    bytesOf('GIF89a', [255, 255, 0, 32], zeros(9)),
    bytesOf('BM', zeros(12), [40, 0, 0, 0, 255, 255, 0, 0, 0, 224, 255, 255]),
    bytesOf('\xabKTX 20\xbb\r\n\x1a\n', zeros(8), [255, 255, 0, 0, 0, 32, 0, 0]),
  ];
  for (const head of heads) {
    assert.throws(() => checkImage('a', new Uint8Array(head)), { code: 'limit', message: /65535 × 8192/ });
  }
});

test('a damaged header gives whole sizes or none', async () => {
  for (const head of [jpeg(bigEndianExif(6)), png(zeros(9)), webp('L', zeros(9))]) {
    await fuzz(
      head,
      ({ buffer }) => imageSize(buffer),
      (size) => assert.ok(size.every((side) => side >>> 0 === side)),
    );
  }
});

test('an image that is not 2:1 is centred and unstretched', () => {
  assert.deepEqual(layoutOfShape(4000, 1000, 1).coverage, [0, 0.25, 1, 0.5]);
  assert.deepEqual(layoutOfShape(1000, 1000, 1).coverage, [0.25, 0, 0.5, 1]);
  assert.deepEqual(layoutOfShape(1025, 512, 1).coverage, [0, 0, 1, 1]);
});

test('a strip is still a strip once scaled to 2560 pixels', () => {
  assert.equal(layoutOfShape(2560, 427, 1).kind, 'cube');
  assert.equal(layoutOfShape(427, 2560, 1).kind, 'cube');
});

test('GPano tags give the crop, if they are complete and fit the image', () => {
  const tags = Object.entries({
    CroppedAreaLeft: 6000,
    CroppedAreaTop: 500,
    CroppedAreaImageWidth: 4000,
    CroppedAreaImageHeight: 2000,
    FullPanoWidth: 8000,
    FullPanoHeight: 4000,
  });
  const attributes = tags.map(([name, value]) => `GPano:${name}Pixels="${value}"`);
  const elements = tags.map(([name, value]) => `<GPano:${name}Pixels>${value}</GPano:${name}Pixels>`);
  for (const xmp of [attributes, elements]) {
    assert.deepEqual(taggedLayout(xmp.join('\n'), 2).coverage, [0.75, 0.125, 0.5, 0.5]);
    assert.equal(taggedLayout(xmp.join('\n'), 3), undefined);
    for (const i of xmp.keys()) assert.equal(taggedLayout(xmp.toSpliced(i, 1).join('\n'), 2), undefined);
  }
});

/** The layout of a grid whose grey is `greyAt(x, y)`, counted in cells. */
function layoutOf(columns, rows, greyAt) {
  const [width, height] = [columns * THUMBNAIL_FACE, rows * THUMBNAIL_FACE];
  const thumbnail = Uint8ClampedArray.from({ length: 4 * width * height }, (_, i) =>
    greyAt(((i >> 2) % width) / THUMBNAIL_FACE, Math.floor(i / 4 / width) / THUMBNAIL_FACE),
  );
  return checkGrid(layoutOfShape(width, height, 1), width, height, thumbnail);
}

test('a 4:3 image is a cross only if its corners are blank', () => {
  const { between } = seededRandom(3);
  assert.equal(layoutOf(4, 3, (x, y) => (x >> 0 === 1 || y >> 0 === 1 ? between(0, 255) : 255)).kind, 'cube');
  assert.equal(layoutOf(4, 3, () => between(100, 130)).kind, 'equirectangular');
  assert.equal(layoutOf(4, 3, (x, y) => (y < 1.5 ? 220 : 90)).kind, 'equirectangular');
  const third = layoutOf(4, 3, (x, y) => (x >> 0 === 2 || y >> 0 === 1 ? between(0, 255) : 0));
  assert.deepEqual(
    third.faces.map(({ x }) => x / THUMBNAIL_FACE),
    [3, 1, 2, 2, 2, 0],
  );
});

test("a 6:1 image's seams tell a photograph from a strip, and the strip's order", () => {
  const horizon = (quarters) => 128 + 100 * Math.sin((quarters * Math.PI) / 2 + 0.4);
  const strip = (sides) => (x) => (sides[x >> 0] === '.' ? 255 : horizon(+sides[x >> 0] + (x % 1)));
  const places = (greyAt) => layoutOf(6, 1, greyAt).faces?.map(({ x }) => x / THUMBNAIL_FACE);
  assert.deepEqual(places(strip('13..02')), [0, 1, 2, 3, 4, 5]);
  assert.deepEqual(places(strip('0123..')), [1, 3, 4, 5, 0, 2]);
  assert.equal(
    places((x) => 40 * x),
    undefined,
  );
  assert.equal(
    places((x, y) => (y < 0.5 ? 220 : 90)),
    undefined,
  );
  const { between } = seededRandom(4);
  assert.deepEqual(
    places(() => between(0, 60)),
    [0, 1, 2, 3, 4, 5],
  );
  assert.deepEqual(
    places((x) => 40 * (x >> 0)),
    [0, 1, 2, 3, 4, 5],
  );
});

test('a strip of flat colours is ordered by the traces that resampling left at its edges', () => {
  const greys = [100, 140, 60, 180, 250, 0];
  const traced = (top, bottom) => (x, y) => {
    const neighbour = x >= 4 ? x >> 0 : y === 0 ? top : y > 0.96 ? bottom : x >> 0;
    return 0.9 * greys[x >> 0] + 0.1 * greys[neighbour];
  };
  const places = (greyAt) => layoutOf(6, 1, greyAt).faces.map(({ x }) => x / THUMBNAIL_FACE);
  assert.deepEqual(places(traced(4, 5)), [1, 3, 4, 5, 0, 2]);
  assert.deepEqual(places(traced(5, 4)), [0, 1, 2, 3, 4, 5]);
});
