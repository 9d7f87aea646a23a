import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawn, PHONE, pictureOf, visit } from './visit.js';

const shownSky = (page) => page.locator('gl-skybox gl-skybox:not([hidden])').getAttribute('id');

test('a tap leads on through a cross-fade, to a place that had loaded ahead', async (t) => {
  const images = [];
  const prepare = (page) =>
    page.on('requestfinished', (request) => request.url().endsWith('.jpg') && images.push(request.url()));
  const page = await visit(t, '/demo/tour.html', { ...PHONE, reducedMotion: 'no-preference', prepare });
  const view = page.locator('gl-skybox').first();
  const first = await pictureOf(view);
  while (images.length < 3) await page.waitForEvent('requestfinished');
  const frames = await view.evaluate((element) => element.stats.frames);
  await page.getByRole('link', { name: 'To the columns' }).tap();
  await drawn(view);
  assert.ok((await view.evaluate((element) => element.stats.frames)) > frames + 1);
  assert.ok(Math.abs((await pictureOf(view)).red - first.red) > 3);
  assert.deepEqual([await shownSky(page), images.length], ['columns', 3]);
});

test('the keyboard alone goes round, to hotspots that are behind the visitor too', async (t) => {
  const page = await visit(t, '/demo/tour.html');
  const view = page.locator('gl-skybox').first();
  await drawn(view);
  await view.evaluate((element) => element.focus());
  for (const [label, sky] of [
    ['To the steps', 'steps'],
    ['Back to the middle', 'middle'],
  ]) {
    for (let tabs = 0; (await page.evaluate('document.activeElement.textContent.trim()')) !== label; tabs++) {
      assert.ok(tabs < 4, `${label} is a Tab stop`);
      await page.keyboard.press('Tab');
    }
    assert.ok(await page.locator('gl-hotspot:focus').isVisible());
    await page.keyboard.press('Enter');
    await drawn(view);
    assert.equal(await shownSky(page), sky);
  }
});
