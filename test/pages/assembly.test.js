import assert from 'node:assert/strict';
import { test } from 'node:test';
import { drawn, PHONE, pictureOf, pixelOf, read, visit } from './visit.js';

async function opened(t, options) {
  const page = await visit(t, '/demo/assembly.html', options);
  const view = page.locator('gl-model-viewer');
  await drawn(view);
  // So that coverage is the model's alone.
  await view.evaluate((element) => (element.hud = element.hud.replace('grid', '').trim()));
  return { page, view, button: (name) => page.getByRole('button', { name, exact: true }) };
}

test('the list hides, isolates and selects, and follows a click on the model', async (t) => {
  const { page, view, button } = await opened(t);
  const whole = await pictureOf(view);
  await page.getByRole('checkbox', { name: 'Show: Ring gear' }).uncheck();
  assert.deepEqual(await read(view, 'hiddenParts'), ['Ring gear']);
  await button('Show only: Sun gear').click();
  const sun = await pictureOf(view);
  assert.ok(sun.covered < whole.covered / 5 && sun.red > 2 * sun.blue, JSON.stringify(sun));
  await button('Sun gear').press('Enter');
  assert.ok((await pictureOf(view)).covered > sun.covered);
  await button('Show all').click();
  await page.mouse.click(...(await pixelOf(view, [0.03, 0.006, 0.052])));
  await page.getByRole('button', { name: 'Base', pressed: true }).waitFor();
  assert.deepEqual(await read(view, 'selectedParts'), ['Base']);
});

test('named views and the axes turn the camera, and the sliders cut and explode', async (t) => {
  const { page, view, button } = await opened(t);
  await button('Top').click();
  await drawn(view);
  assert.equal(await read(view, 'camera.orbit.phi'), 0);
  await button('Z: Front').click();
  await drawn(view);
  assert.deepEqual(Object.values(await read(view, 'camera.orbit')).slice(0, 2), [0, 90]);

  const partAt = async (point) =>
    view.evaluate(async (element, at) => {
      const { x, y } = element.project(at);
      const pick = await element.pick(x, y);
      return pick && [pick.part, pick.face < 0];
    }, point);
  assert.deepEqual(await partAt([0.009, 0.02, 0]), ['Ring gear', false]);
  await page.getByRole('combobox', { name: 'Section' }).selectOption('z');
  await drawn(view);
  assert.deepEqual(await partAt([0.009, 0.02, 0]), ['Sun gear', true]);
  await page.getByRole('slider', { name: 'Section' }).press('End');
  assert.equal(await read(view, 'section'), 'z 100%');

  await page.getByRole('slider', { name: 'Explode' }).press('End');
  await drawn(view);
  assert.deepEqual(await partAt([0, 0.095, 0]), ['Output shaft', false]);
});

test('on a phone, taps play and pause the gears, and open the list', async (t) => {
  const { page, view } = await opened(t, PHONE);
  await page.locator('[part~=play]').tap();
  await page.waitForFunction(() => document.querySelector('gl-model-viewer').time > 0.2);
  await page.locator('[part~=play]').tap();
  await drawn(view);
  assert.equal(await read(view, 'paused'), true);
  assert.ok(Number(await page.getByRole('slider', { name: 'Animation' }).inputValue()) > 0);
  await page.getByText('Parts', { exact: true }).tap();
  await page.getByRole('checkbox', { name: 'Show: Base' }).tap();
  assert.deepEqual(await read(view, 'hiddenParts'), ['Base']);
});
