import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, beforeEach, test } from 'node:test';
import { chromium } from 'playwright';
import { writeBenchmarkPage } from '../../bench/benchmark-page.js';
import { launchOptions } from '../../scripts/chromium.js';
import { serveFolder } from '../../scripts/static-server.js';

/** Its file is generated in the browser, and it has two peers and a floor. */
const ROW = 'Load 100,000 triangles of PLY';

const root = mkdtempSync(join(tmpdir(), 'gl-elements-benchmark-'));
let server, browser, page, troubles;

before(async () => {
  // In a folder of the server's, as on a project's pages.
  for (const folder of ['dist/browser', 'demo']) cpSync(folder, `${root}/site/${folder}`, { recursive: true });
  writeBenchmarkPage(`${root}/site/benchmark`);
  server = await serveFolder(root, { port: 0 });
  browser = await chromium.launch(launchOptions());
});

beforeEach(async () => {
  await page?.close();
  page = await browser.newPage({ viewport: { width: 400, height: 800 } });
  page.setDefaultTimeout(240_000);
  troubles = [];
  page.on('pageerror', (error) => troubles.push(error.message));
  page.on('request', (request) => new URL(request.url()).origin !== server.origin && troubles.push(request.url()));
  page.on('response', (response) => response.status() >= 400 && troubles.push(response.url()));
  await page.goto(`${server.origin}/site/benchmark/`);
});

after(async () => {
  await browser?.close();
  await server?.close();
  rmSync(root, { recursive: true });
});

const button = (name) => page.getByRole('button', { name, exact: true });
const statusOf = (text) => page.getByRole('status').filter({ hasText: text }).waitFor();

async function start(row) {
  await page.getByText('Choose the rows').click();
  await button('Choose none').click();
  await page.getByLabel(row).check();
  await page.getByLabel('Runs for each side').fill('1');
  await button('Run').click();
}

async function violations() {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
  return page.evaluate(async () =>
    (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
  );
}

test('names the GPU, and says that this one is software', async () => {
  assert.match(await page.locator('#gpu').textContent(), /SwiftShader.*software, not a GPU/);
});

test('runs a row beside its peers, from this site alone, and stays accessible', async () => {
  assert.deepEqual(await violations(), []);
  await start(ROW);
  await statusOf('Done.');
  const [picture, floor] = await page
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map(({ cells }) => [...cells].map((cell) => cell.textContent).join(' | ')));
  const expected = `^${ROW} . to picture . ([\\d.]+) ms . three.js: ([\\d.]+) ms; Online3DViewer: ([\\d.]+) ms . ([\\d.]+)×`;
  assert.match(picture, new RegExp(expected));
  const [ours, three, online, ratio] = picture.match(expected).slice(1).map(Number);
  assert.ok(Math.abs(Math.min(three, online) / ours / ratio - 1) < 0.07, `the ratio is to the best peer: ${picture}`);
  assert.match(floor, /^floor: the bare geometry . [\d.]+ ms/);
  assert.equal(await page.locator('iframe').count(), 0);
  assert.deepEqual(await violations(), []);
  assert.deepEqual(troubles, []);
});

test('stops when it is asked to', async () => {
  await page.route('**/dist/browser/**', () => {});
  await start(ROW);
  await page.locator('iframe').waitFor();
  await button('Stop').click();
  await statusOf('Stopped.');
  assert.equal(await page.locator('iframe, tbody').count(), 0);
});
