// Runs every HTML snippet of the README and the docs, and follows their links.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { test } from 'node:test';
import { writeHdr } from '../support/hdr-writer.js';
import { pictureOf, VIEWS, visit } from './visit.js';

const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const PAGES = ['README.md', 'CHANGELOG.md', ...filesIn('docs').filter((path) => path.endsWith('.md'))];
const ASSETS = filesIn('demo/assets');

/** A file that a snippet names is the library's, or the demos' of that name, or else any of its kind. */
function answer(route) {
  const { pathname } = new URL(route.request().url());
  const [built] = /(browser\/.*|gl-elements[.-][\w.]+)$/.exec(pathname) ?? [];
  if (built) return route.fulfill({ path: join('dist', built) });
  if (pathname.endsWith('.hdr')) return route.fulfill({ body: Buffer.from(writeHdr(16, 8, () => [1, 1, 1])) });
  const path =
    ASSETS.find((each) => basename(each) === basename(pathname)) ??
    [...ASSETS, 'demo/pictures/chair-poster.webp'].find((each) => extname(each) === extname(pathname));
  return route.fulfill(path ? { path } : { status: 404 });
}

for (const path of PAGES) {
  const text = readFileSync(path, 'utf8');
  [...text.matchAll(/^```html\n([^]*?)^```/gm)].forEach(([, snippet], index) => {
    test(`${path}: snippet ${index + 1} runs with no error or warning, and its views draw`, async (t) => {
      const script = /<script[^>]* src=/.test(snippet)
        ? ''
        : '<script type="module" src="dist/browser/gl-elements.js"></script>';
      const body = `<!doctype html><link rel="icon" href="data:,">${script}${snippet}`;
      const prepare = async (page) => {
        await page.addInitScript(
          "addEventListener('error', ({ detail }) => detail && reportError(new Error(detail.message)), true)",
        );
        await page.route('**/*', answer);
        await page.route('**/snippet.html', (route) =>
          route.fulfill({ contentType: 'text/html; charset=utf-8', body }),
        );
      };
      const page = await visit(t, '/snippet.html', { prepare, viewport: { width: 320, height: 400 } });
      for (const button of await page.locator('button[onclick]').all()) await button.click();
      for (const view of await page.locator(`:is(${VIEWS}):not([data-nested])`).all()) {
        const waitsForVisitor = await view.evaluate((element) => element.droppable || element.rate === 0);
        assert.ok((await pictureOf(view)).covered > 0.05 || waitsForVisitor);
      }
    });
  });

  test(`${path}: its links lead to files and headings that exist`, () => {
    for (const [, target, anchor] of text.matchAll(/\]\((?!\w+:)([^)#]*)#?([^)]*)\)/g)) {
      const file = target ? join(dirname(path), target) : path;
      assert.ok(existsSync(file), file);
      if (!anchor) continue;
      const headings = readFileSync(file, 'utf8')
        .toLowerCase()
        .match(/^#+ .*/gm);
      assert.ok(
        headings.some((line) => line.replace(/^#+ |[^\w -]/g, '').replaceAll(' ', '-') === anchor),
        `${file}#${anchor}`,
      );
    }
  });
}
