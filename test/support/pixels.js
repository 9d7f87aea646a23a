import { expect } from 'chai';
import { page } from './browser.js';

/** An image's pixels, as `[r, g, b, a]` from 0 to 255. */
export class Picture {
  static async from(blob) {
    const bitmap = await createImageBitmap(blob, { colorSpaceConversion: 'none' });
    const canvas = Object.assign(document.createElement('canvas'), { width: bitmap.width, height: bitmap.height });
    const pen = canvas.getContext('2d', { willReadFrequently: true });
    pen.drawImage(bitmap, 0, 0);
    const { width, height, data } = pen.getImageData(0, 0, bitmap.width, bitmap.height);
    return Object.assign(new Picture(), { width, height, data });
  }

  at(x, y) {
    const start = (Math.floor(y) * this.width + Math.floor(x)) * 4;
    return [...this.data.subarray(start, start + 4)];
  }

  /** At fractions of the width and the height. */
  within(across, down) {
    return this.at(across * this.width, down * this.height);
  }

  get center() {
    return this.within(0.5, 0.5);
  }

  /** How many pixels pass a test, and the box around them. By default, those that are mostly opaque. */
  find(test = (_red, _green, _blue, alpha) => alpha > 127) {
    const { data, width } = this;
    const found = { count: 0, left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (let i = 0; i < data.length; i += 4) {
      if (!test(data[i], data[i + 1], data[i + 2], data[i + 3])) continue;
      const [x, y] = [(i / 4) % width, Math.floor(i / 4 / width)];
      found.count++;
      found.left = Math.min(found.left, x);
      found.top = Math.min(found.top, y);
      found.right = Math.max(found.right, x + 1);
      found.bottom = Math.max(found.bottom, y + 1);
    }
    return { ...found, width: found.right - found.left, height: found.bottom - found.top };
  }

  /** The mean difference of a channel. */
  differenceFrom(other) {
    expect([other.width, other.height], 'size').to.deep.equal([this.width, this.height]);
    return this.data.reduce((sum, value, index) => sum + Math.abs(value - other.data[index]), 0) / this.data.length;
  }
}

/** What a view draws, with its transparency and without its HUD. */
export const pictureOf = async (view, options) => Picture.from(await view.toBlob(options));

/** What the visitor sees where an element is. */
export async function screenshotOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const base64 = await page.screenshot({ clip: { x, y, width, height }, caret: 'initial' });
  return Picture.from(new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]));
}

/** Compares as many terms as `expected` has. */
export function expectNear(actual, expected, tolerance = 1e-4, what = '') {
  const near = expected.every((term, index) => Math.abs(actual[index] - term) <= tolerance);
  expect(near, `${what} [${[...actual]}] should be within ${tolerance} of [${expected}]`).to.equal(true);
}

export const expectColor = (actual, expected, tolerance = 2) => expectNear(actual, expected, tolerance, 'colour');

export const brightness = ([red, green, blue]) => (red + green + blue) / 3;
