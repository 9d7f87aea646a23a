import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawn, PHONE, pictureOf, read, visit } from './visit.js';

const ANDROID = { ...PHONE, userAgent: 'Mozilla/5.0 (Linux; Android 15) Chrome/140 Mobile' };

async function started(t, options) {
  const page = await visit(t, '/demo/product.html', options);
  const view = page.locator('gl-model-viewer');
  await page.getByRole('button', { name: 'Show in 3D' })[options?.hasTouch ? 'tap' : 'click']();
  await drawn(view);
  return { page, view };
}

test('shows its poster and fetches no model until the visitor asks, by keyboard too', async (t) => {
  const urls = [];
  const page = await visit(t, '/demo/product.html', {
    prepare: (each) => each.on('request', (request) => urls.push(request.url())),
  });
  const poster = page.locator('[part=poster]');
  await poster.evaluate((image) => image.decode());
  assert.equal(await page.getByText('Headrest', { exact: true }).isVisible(), false);
  assert.ok(!urls.some((url) => url.endsWith('.glb')));
  await page.getByRole('button', { name: 'Show in 3D' }).press('Enter');
  await poster.waitFor({ state: 'detached' });
  assert.ok((await pictureOf(page.locator('gl-model-viewer'))).covered > 10);
  assert.equal(await page.getByRole('link', { name: 'View in your space' }).count(), 0);
});

test('swatches change the fabric, and variants the frame', async (t) => {
  const { page, view } = await started(t);
  const teal = await pictureOf(view);
  await page.getByLabel('Rust').check();
  const rust = await pictureOf(view);
  assert.ok(teal.green > teal.red + 20 && rust.red > rust.green + 20, JSON.stringify([teal, rust]));
  await page.getByRole('button', { name: 'Graphite' }).click();
  assert.ok((await pictureOf(view)).blue < rust.blue - 3);
  assert.equal(await page.getByRole('button', { pressed: true }).innerText(), 'Graphite');
});

test('hotspots hide behind the chair, follow the backrest, and fly the camera at a tap or a key', async (t) => {
  const { page, view } = await started(t, PHONE);
  const [headrest, shell] = ['Headrest', 'One-piece shell'].map((name) => page.getByRole('button', { name }));
  const occluded = () =>
    Promise.all([headrest, shell].map((each) => each.evaluate((spot) => spot.hasAttribute('occluded'))));
  assert.deepEqual(await occluded(), [false, true]);

  const upright = await headrest.boundingBox();
  await page.getByRole('slider', { name: 'Animation' }).fill('0.5');
  await drawn(view);
  assert.ok((await headrest.boundingBox()).x > upright.x + 10);

  await headrest.tap();
  await drawn(view);
  assert.deepEqual(await read(view, 'camera.orbit'), { theta: 10, phi: 80, radius: 1.3 });
  await shell.press('Enter');
  await drawn(view);
  assert.deepEqual(await occluded(), [true, false]);
});

for (const [where, script] of [
  ['the screen', ''],
  [
    'the window, where there is no full screen',
    "Object.defineProperty(document, 'fullscreenEnabled', { value: false })",
  ],
]) {
  test(`a button fills ${where}, and comes back`, async (t) => {
    const { page, view } = await started(t, { prepare: (each) => each.addInitScript(script) });
    const before = await view.boundingBox();
    const toggle = async (width) => {
      await page.getByRole('button', { name: 'Full screen' }).click();
      await page.waitForFunction(
        (wanted) => document.querySelector('gl-model-viewer').offsetWidth === (wanted ?? innerWidth),
        width,
      );
      return view.boundingBox();
    };
    assert.deepEqual(await toggle(), { x: 0, y: 0, ...page.viewportSize() });
    assert.deepEqual(await toggle(before.width), before);
  });
}

test('an Android phone gets a link to Scene Viewer, before the model has loaded', async (t) => {
  const page = await visit(t, '/demo/product.html', ANDROID);
  const link = new URL(await page.getByRole('link', { name: 'View in your space' }).getAttribute('href'));
  assert.equal(link.href.split('?')[0], 'intent://arvr.google.com/scene-viewer/1.2');
  assert.deepEqual(
    ['file', 'mode', 'resizable'].map((name) => link.searchParams.get(name)),
    [new URL('assets/chair.glb', page.url()).href, 'ar_preferred', 'false'],
  );
  assert.match(
    link.hash,
    /^#Intent;scheme=https;package=com.google.android.googlequicksearchbox;.*S.browser_fallback_url=http%3A.*;end;$/,
  );
  await page.getByRole('link', { name: 'View in your space' }).tap({ trial: true });
  await page.locator('gl-model-viewer').evaluate((view) => (view.src = 'assets/knot.obj'));
  await page.getByRole('link', { name: 'View in your space' }).waitFor({ state: 'detached' });
});

test('an iPhone gets a link to Quick Look, once there is a USDZ', async (t) => {
  const prepare = (page) => page.addInitScript("DOMTokenList.prototype.supports = (name) => name === 'ar'");
  const { page, view } = await started(t, { ...PHONE, prepare });
  assert.equal(await page.locator('[part=ar]').count(), 0);
  await view.evaluate((element) => (element.iosSrc = 'chair.usdz'));
  const link = page.locator('a[rel=ar]:has(> img:first-child)');
  assert.equal(await link.getAttribute('href'), new URL('chair.usdz#allowsContentScaling=0', page.url()).href);
});

test('48 products share one download and one context, and scrolling back over them draws nothing', async (t) => {
  let downloads = 0;
  const prepare = async (page) => {
    page.on('request', (request) => (downloads += request.url().endsWith('.glb')));
    await page.addInitScript(`const { getContext } = HTMLCanvasElement.prototype;
      window.contexts = 0;
      HTMLCanvasElement.prototype.getContext = function (kind, options) {
        contexts += kind === 'webgl2';
        return getContext.call(this, kind, options);
      }`);
  };
  const page = await visit(t, '/demo/grid.html', { ...PHONE, prepare });
  const views = page.locator('gl-model-viewer');
  const framesOf = () => views.evaluateAll((all) => all.map((view) => view.stats.frames));
  await drawn(views.first());
  assert.equal((await framesOf()).at(-1), 0);
  for (let index = 0; index < 48; index += 2) {
    await views.nth(index).scrollIntoViewIfNeeded();
    await page.waitForFunction(
      (at) => [at, at + 1].every((each) => document.querySelector('.grid').children[each].stats.triangles),
      index,
    );
  }
  await views.evaluateAll((all) => Promise.all(all.map((view) => view.drawComplete)));
  const before = await framesOf();
  for (let index = 46; index >= 0; index -= 6) await views.nth(index).scrollIntoViewIfNeeded();
  assert.deepEqual([await framesOf(), downloads, await page.evaluate('contexts')], [before, 1, 1]);
});
