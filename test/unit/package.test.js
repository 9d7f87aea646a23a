import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

const VIEWS = ['gl-model-viewer', 'gl-scene', 'gl-particles', 'gl-water', 'gl-skybox'];
const className = (tag) => tag.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());

test('each entry imports on a server, by the name of the package, and gives its class', async () => {
  const all = await import('gl-elements');
  for (const tag of VIEWS) {
    const entry = await import(`gl-elements/${tag}`);
    assert.equal(typeof entry[className(tag)], 'function');
    assert.equal(entry[className(tag)], all[className(tag)]);
  }
});

/** Gzipped kilobytes of an entry and all that it imports statically. They hold the chunks apart: see scripts/build/chunks.js. */
const BUDGETS = { 'gl-model-viewer': 42, 'gl-scene': 66, 'gl-particles': 40, 'gl-water': 39, 'gl-skybox': 45 };

test('no entry brings another’s code with it', () => {
  for (const [tag, budget] of Object.entries(BUDGETS)) {
    const files = new Set([`dist/browser/${tag}.js`]);
    let bytes = 0;
    for (const file of files) {
      const code = readFileSync(file, 'utf8');
      bytes += gzipSync(code).length;
      for (const [, path] of code.matchAll(/(?:from|import)\s*"(\.[^"]+)"/g)) files.add(join(dirname(file), path));
    }
    assert.ok(bytes <= budget * 1000, `${tag} is ${bytes} bytes`);
  }
});
