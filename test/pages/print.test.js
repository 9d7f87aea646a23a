import assert from 'node:assert/strict';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { drawn, PHONE, pixelOf, read, visit } from './visit.js';

const BRACKET = resolve('demo/assets/bracket.stl');
const BRACKET_FIGURES = ['60 × 40 × 30 mm', '8,050 mm²', '17,000 mm³', 'Yes'];

async function opened(t, options) {
  const page = await visit(t, '/demo/print.html', options);
  const view = page.locator('gl-model-viewer');
  await drawn(view);
  const settled = async (act) => {
    await view.evaluate((element) => {
      window.outcome = new Promise((done) =>
        ['load', 'error'].forEach((type) => element.addEventListener(type, ({ detail }) => done(detail))),
      );
    });
    await act();
    const detail = await page.evaluate('outcome');
    await drawn(view);
    return detail;
  };
  const choose = (name, files) =>
    settled(async () => {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        page.getByRole('button', { name }).click(),
      ]);
      await chooser.setFiles(files);
    });
  /** As the system's own drag does. */
  const drop = (files) =>
    settled(async () => {
      const devtools = await page.context().newCDPSession(page);
      const drag = { x: 450, y: 300, data: { items: [], files, dragOperationsMask: 1 } };
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await devtools.send('Input.dispatchDragEvent', { type, ...drag });
    });
  return { page, view, choose, drop, figures: () => page.locator('dd').allInnerTexts() };
}

test('a dropped STL gets its figures, in the unit that the visitor chooses, and nothing is sent', async (t) => {
  const { page, drop, figures } = await opened(t);
  const requests = [];
  page.on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
  await drop([BRACKET]);
  assert.deepEqual(await figures(), BRACKET_FIGURES);
  await page.getByLabel('The file is in').selectOption('in');
  assert.deepEqual(
    await figures(),
    BRACKET_FIGURES.map((figure) => figure.replace('mm', 'in')),
  );
  assert.deepEqual(
    requests.filter((request) => !/^GET (blob:|.*\/dist\/)/.test(request)),
    [],
  );
});

test('a folder, dropped or chosen, and a zip all bring their companions', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'gl-upload-'));
  t.after(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, 'materials'));
  cpSync('demo/assets/hut.obj', join(folder, 'hut.obj'));
  cpSync('demo/assets/seaside.mtl', join(folder, 'materials/SEASIDE.MTL'));
  const zip = zipSync({
    'a/knot.obj': readFileSync('demo/assets/knot.obj'),
    'a/knot.mtl': readFileSync('demo/assets/knot.mtl'),
  });
  const { view, drop, choose } = await opened(t);
  // A missing library would be a warning, which fails the visit.
  for (const [open, isHut] of [
    [() => drop([folder]), true],
    [() => choose('Choose files', { name: 'knot.zip', mimeType: 'application/zip', buffer: Buffer.from(zip) }), false],
    [() => choose('Choose a folder', folder), true],
  ]) {
    assert.equal(await open(), null);
    assert.equal((await read(view, 'model.parts')).includes('hut'), isHut);
  }
});

test('the wrong file, or a zip that expands past the limit, leaves the model in place with a message', async (t) => {
  const { page, drop, choose, figures } = await opened(t);
  await choose('Choose files', BRACKET);
  assert.equal((await drop([resolve('LICENSE')])).code, 'format');
  assert.match(await page.getByRole('alert').innerText(), /LICENSE/);

  const bomb = Buffer.from(zipSync({ 'a.stl': new Uint8Array(1000) }));
  for (const [header, field] of [
    ['PK\x03\x04', 22],
    ['PK\x01\x02', 24],
  ])
    bomb.writeUInt32LE(3e9, bomb.indexOf(header) + field);
  assert.equal(
    (await choose('Choose files', { name: 'a.zip', mimeType: 'application/zip', buffer: bomb })).code,
    'limit',
  );
  assert.deepEqual(await figures(), BRACKET_FIGURES);
});

test('two taps near corners measure between the corners themselves', async (t) => {
  const { page, view, choose } = await opened(t, PHONE);
  await choose('Choose files', BRACKET);
  for (const corner of [
    [0, 0.03, 0],
    [0.06, 0, 0],
  ]) {
    const [x, y] = await pixelOf(view, corner);
    await page.touchscreen.tap(x + 2, y - 2);
  }
  await page
    .getByRole('status')
    .getByText(`${Math.hypot(60, 30).toPrecision(4)} mm`)
    .waitFor();
});
