// Each bundles a bare import of one entry, with nothing set for the library's sake.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { promisify } from 'node:util';
import { serve } from './support/browser.js';
import { bin, load, project, run, writeFiles } from './support/project.js';
import { assertDraws, MODELS, pageWith } from './support/site.js';

const MODULE = '<script type="module" src="main.js"></script>';
const CLASSIC = '<script src="main.js"></script>';

const root = writeFiles(join(project, 'site'), { 'index.html': pageWith(MODULE) });
writeFiles(join(root, 'public'), MODELS);
const main = join(root, 'main.js');
const siteFor = (name, script) => writeFiles(join(project, name), { ...MODELS, 'index.html': pageWith(script) });

/** Checks the site, and that a model with no need of the decoders does not fetch them. */
async function assertDrawsLazily(test, folder) {
  const url = await serve(test, folder);
  const page = await assertDraws(test, url);
  writeFiles(folder, { 'compressed.glb': MODELS['large.obj'] });
  await page.reload();
  await page.waitForFunction(() => document.querySelector('gl-model-viewer').model);
  const bytes = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .reduce((sum, { name, decodedBodySize }) => sum + (name.endsWith('.js') ? decodedBodySize : 0), 0),
  );
  assert.ok(bytes > 50_000 && bytes < 300_000, `${bytes} bytes of script`);
}

describe('a bundle', () => {
  it('from Vite draws', async (test) => {
    await run([bin('vite'), 'build', root], { env: { NODE_ENV: 'production' } });
    await assertDrawsLazily(test, join(root, 'dist'));
  });

  it('from Vite’s development server draws', async (test) => {
    const { createServer } = await load('vite');
    const server = await createServer({ root, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
    test.after(() => server.close());
    await server.listen();
    await assertDraws(test, server.resolvedUrls.local[0]);
  });

  it('from webpack draws', async (test) => {
    const path = siteFor('webpack', CLASSIC);
    const { default: webpack } = await load('webpack');
    const stats = await promisify(webpack)({ mode: 'production', context: project, entry: main, output: { path } });
    const { errors, warnings } = stats.toJson('errors-warnings');
    // Its advice on size is about the decoders, which few pages fetch.
    assert.deepEqual([...errors, ...warnings.filter(({ message }) => !/size limit/.test(message))], []);
    await assertDrawsLazily(test, path);
  });

  async function esbuild(name, script, options) {
    const outdir = siteFor(name, script);
    const { warnings } = await (await load('esbuild')).build({ entryPoints: [main], bundle: true, outdir, ...options });
    assert.deepEqual(warnings, []);
    return outdir;
  }

  it('from esbuild draws, as one file', async (test) => {
    await assertDraws(test, await serve(test, await esbuild('esbuild', CLASSIC)));
  });

  it('from esbuild draws, split and minified', async (test) => {
    await assertDrawsLazily(test, await esbuild('split', MODULE, { splitting: true, format: 'esm', minify: true }));
  });

  // These put calls of their helpers into the functions whose text the workers run.
  const REWRITES = {
    'kept names': { keepNames: true, minify: true },
    'no class fields': { target: 'es2020' },
    'no async functions, as for zone.js': { supported: { 'async-await': false } },
  };
  for (const [index, [name, options]] of Object.entries(REWRITES).entries()) {
    it(`that is rewritten for ${name} draws`, async (test) => {
      await assertDraws(test, await serve(test, await esbuild(`rewritten-${index}`, CLASSIC, options)), { jobs: 0 });
    });
  }
});
