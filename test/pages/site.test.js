import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import { drawn, pictureOf, read, VIEWS, visit } from './visit.js';

const DEMOS = readdirSync('demo').filter((name) => name.endsWith('.html'));

async function violationsOn(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run()');
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

DEMOS.forEach((name, index) => {
  test(`${name} draws, stands still under reduced motion, fits a phone, and passes axe`, async (t) => {
    const options = { viewport: { width: 390, height: 700 }, colorScheme: index % 2 ? 'dark' : 'light' };
    const page = await visit(t, `/demo/${name}`, options);
    const view = page.locator(VIEWS).first();
    if (name === 'print.html') await page.getByRole('button', { name: 'Try a sample' }).click();
    await view.scrollIntoViewIfNeeded();
    // Confetti waits for its button.
    assert.ok((await pictureOf(view)).covered > 0.2 || (await read(view, 'rate')) === 0);
    await view.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));
    await drawn(view);
    const frames = await read(view, 'stats.frames');
    assert.deepEqual(await violationsOn(page), []);
    assert.equal(await read(view, 'stats.frames'), frames);
    assert.ok(await page.evaluate('document.documentElement.scrollWidth <= innerWidth'));
  });
});

test('the front page links to every demo, and each of its links and pictures is there', async (t) => {
  const page = await visit(t, '/');
  const urls = await page.locator('a:visible, img').evaluateAll((all) => all.map((each) => each.href ?? each.src));
  for (const url of urls) assert.ok((await page.request.head(url)).ok(), url);
  for (const name of [...DEMOS.filter((each) => each !== 'index.html'), 'benchmark/', 'wordpress.zip']) {
    assert.ok(
      urls.some((url) => url.endsWith(name)),
      name,
    );
  }
  assert.match(
    await page.locator('figure pre').nth(1).innerText(),
    /^<gl-particles preset="fire" alt="A fire"><\/gl-particles>$/,
  );
});

test('the playground has a control for every attribute, takes a file, and copies the markup', async (t) => {
  const page = await visit(t, '/demo/playground.html', { permissions: ['clipboard-read', 'clipboard-write'] });
  const tags = JSON.parse(readFileSync('custom-elements.json')).modules.flatMap((module) => module.declarations);
  const view = page.locator('#stage > *');
  for (const tagName of VIEWS.split(', ').reverse()) {
    await page.locator('#tag').selectOption(tagName);
    const names = await page.locator('form [name]').evaluateAll((all) => all.map(({ name }) => name));
    const { attributes } = tags.find((tag) => tag.tagName === tagName);
    assert.deepEqual(names.sort(), attributes.flatMap(({ name }) => (name === 'hidden' ? [] : name)).sort());
    assert.ok((await pictureOf(view)).covered > 1, tagName);
  }
  await page.locator('#files').setInputFiles('demo/assets/bracket.stl');
  await page.locator('[name=color]').fill('#ff0000');
  await page.locator('[name=up-axis]').selectOption('z');
  await page.locator('[name=droppable]').check();
  const { red, green } = await pictureOf(view);
  assert.ok(red > 2 * green);
  assert.deepEqual(await read(view, 'model.parts'), ['Bracket']);
  await page.getByRole('button', { name: 'Copy the markup' }).click();
  await page.getByText('Copied.').waitFor();
  assert.equal(
    await page.evaluate('navigator.clipboard.readText()'),
    '<gl-model-viewer src="bracket.stl" alt="Describe it here" color="#ff0000" up-axis="z" droppable></gl-model-viewer>',
  );
});
