// What whole pages download, so that no change makes one heavier unnoticed. docs/benchmark.md has the targets.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { GltfBuilder, QUAD } from '../support/gltf-builder.js';
import { drawn, visit } from './visit.js';

const file = new GltfBuilder();
const baseColorTexture = {
  index: file.texture(readFileSync('demo/assets/skies/posx.jpg'), { mimeType: 'image/jpeg' }),
};
file.meshNode({ ...QUAD, material: file.add('materials', { pbrMetallicRoughness: { baseColorTexture } }) });

/** Gzipped kilobytes of script, the entry, and the markup. */
const PAGES = [
  [55, 'browser/gl-model-viewer', '<gl-model-viewer src="tile.glb"></gl-model-viewer>'],
  [59, 'browser/gl-model-viewer', '<gl-model-viewer src="demo/assets/knot.obj"></gl-model-viewer>'],
  [66, 'browser/gl-scene', '<gl-scene><gl-mesh></gl-mesh></gl-scene>'],
  [40, 'browser/gl-particles', '<gl-particles></gl-particles>'],
  [44, 'browser/gl-water', '<gl-water></gl-water>'],
  [46, 'browser/gl-skybox', '<gl-skybox src="demo/assets/skies/dusk.jpg"></gl-skybox>'],
  [187, 'gl-elements.min', '<gl-scene></gl-scene>'],
];

for (const [budget, entry, markup] of PAGES) {
  test(`${markup} takes at most ${budget} KB from ${entry}.js`, async (t) => {
    const body = `<link rel="icon" href="data:,"><script type="module" src="dist/${entry}.js"></script>${markup}`;
    const paths = [];
    const prepare = async (page) => {
      page.on('request', (request) => paths.push(new URL(request.url()).pathname));
      await page.route('**/page.html', (route) => route.fulfill({ contentType: 'text/html', body }));
      await page.route('**/tile.glb', (route) => route.fulfill({ body: Buffer.from(file.glb()) }));
    };
    const page = await visit(t, '/page.html', { prepare, viewport: { width: 120, height: 120 } });
    await drawn(page.locator('body > *'));
    const sizes = paths
      .filter((path) => path.endsWith('.js'))
      .map((path) => gzipSync(readFileSync(`site${path}`)).length);
    const bytes = sizes.reduce((sum, size) => sum + size);
    t.diagnostic(`${bytes} bytes`);
    assert.ok(bytes <= budget * 1000, `${bytes} bytes`);
  });
}
