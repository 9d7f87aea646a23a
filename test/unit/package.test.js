import assert from 'node:assert/strict';
import { test } from 'node:test';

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
