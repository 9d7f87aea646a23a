import assert from 'node:assert/strict';
import { context } from 'esbuild';
import { chromium } from 'playwright';
import { launchOptions } from '../../../scripts/chromium.js';

export const browser = await chromium.launch(launchOptions());

/** Serves a folder until the test ends, and to pages of any origin, as a CDN does. Gives its URL. */
export async function serve(test, servedir) {
  const server = await context({});
  test.after(() => server.dispose());
  const { port } = await server.serve({ servedir, host: '127.0.0.1', port: 0, cors: { origin: '*' } });
  return `http://127.0.0.1:${port}/`;
}

/** The library works on without workers, so a test must ask whether they did their part. */
function countWorkerResults() {
  window.workerResults = 0;
  window.Worker = class extends Worker {
    constructor(...terms) {
      super(...terms);
      this.addEventListener('message', ({ data }) => data.result && window.workerResults++);
    }
  };
}

/** Opens a page until the test ends. Its `problems` are the errors and warnings so far, and `requests` the URLs. */
export async function open(test, url, prepare) {
  const page = Object.assign(await browser.newPage(), { problems: [], requests: [] });
  test.after(() => page.close());
  page.setDefaultTimeout(60_000);
  page.on('request', (request) => page.requests.push(request.url()));
  page.on('pageerror', (error) => page.problems.push(error.message));
  page.on('console', (message) => {
    const expected = /GL Driver Message|^Lit is in dev mode/.test(message.text());
    if (['error', 'warning'].includes(message.type()) && !expected) page.problems.push(message.text());
  });
  await page.addInitScript(countWorkerResults);
  await prepare?.(page);
  await page.goto(url);
  return page;
}

/** Views are 200 pixels wide and 100 high. */
export const html = (body) => `<!doctype html><link rel="icon" href="data:,">
<style>gl-model-viewer { width: 200px; height: 100px; background: black }</style>${body}`;

/** Checks what the screen shows of a view, once it is drawn. Each of `expected` is `[x, y, red, green, blue]`. */
export async function assertPixels(view, expected) {
  await view.page().waitForFunction(() => customElements.get('gl-model-viewer'));
  await view.evaluate((tag) => tag.drawComplete);
  const shown = await view.page().evaluate(
    async ([bytes, points]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d', { willReadFrequently: true });
      pen.drawImage(image, 0, 0);
      // To the nearest of none, half and all, as compressed textures are not exact.
      const rounded = (level) => Math.round(Math.round(level / 127.5) * 127.5);
      return points.map(([x, y]) => [x, y, ...pen.getImageData(x, y, 1, 1).data.slice(0, 3).map(rounded)]);
    },
    [[...(await view.screenshot())], expected],
  );
  assert.deepEqual(shown, expected, view.page().problems.join('\n') || undefined);
}
