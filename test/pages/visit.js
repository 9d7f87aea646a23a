// Opens the project's own pages in Chromium, as a visitor would.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { chromium } from 'playwright';
import { launchOptions } from '../../scripts/chromium.js';
import { serveFolder } from '../../scripts/static-server.js';

export const VIEWS = 'gl-model-viewer, gl-scene, gl-particles, gl-water, gl-skybox';
export const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

const { origin, close } = await serveFolder('site');
const browser = await chromium.launch(launchOptions());
after(() => Promise.all([browser.close(), close()]));

/**
 * Gives a page that lasts as long as the test, which fails if the page throws, warns, misses a file or reaches another
 * origin. `prepare` gets the page before it loads, and `expected` matches complaints that the test provokes.
 */
export async function visit(test, path, { prepare, expected = /^$/, ...options } = {}) {
  const context = await browser.newContext({
    viewport: { width: 900, height: 700 },
    reducedMotion: 'reduce',
    ...options,
  });
  const page = await context.newPage();
  const troubles = [];
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => troubles.push(error.stack));
  page.on('console', (message) => /^<gl-/.test(message.text()) && troubles.push(message.text()));
  page.on('response', (response) => response.status() >= 400 && troubles.push(`${response.url()} is missing`));
  await page.route(
    (url) => url.origin !== origin,
    (route) => route.abort().then(() => troubles.push(`${route.request().url()} is elsewhere`)),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(
      troubles.filter((trouble) => !expected.test(trouble)),
      [],
    );
  });
  await prepare?.(page);
  await page.goto(origin + path);
  await page.evaluate(
    (names) => Promise.race(names.split(', ').map((name) => customElements.whenDefined(name))),
    VIEWS,
  );
  return page;
}

export const drawn = (view) => view.evaluate((element) => element.drawComplete);

/** Of what a view draws: how many pixels in a hundred it covers, and their mean colour. */
export const pictureOf = (view) =>
  view.evaluate(async (element) => {
    const pen = new OffscreenCanvas(120, 90).getContext('2d');
    pen.drawImage(await createImageBitmap(await element.toBlob({ width: 120, height: 90 })), 0, 0);
    const { data } = pen.getImageData(0, 0, 120, 90);
    const sums = [0, 0, 0, 0];
    data.forEach((value, at) => (sums[at % 4] += data[at | 3] > 16 ? (at % 4 < 3 ? value : 1) : 0));
    const [red, green, blue] = sums.map((sum) => sum / sums[3]);
    return { covered: sums[3] / 108, red, green, blue };
  });

/** The page's coordinates of a world point. */
export const pixelOf = (view, point) =>
  view.evaluate((element, point) => {
    const [{ left, top }, { x, y }] = [element.getBoundingClientRect(), element.project(point)];
    return [left + x, top + y];
  }, point);

export const read = (view, path) =>
  view.evaluate((element, names) => names.reduce((value, name) => value[name], element), path.split('.'));
