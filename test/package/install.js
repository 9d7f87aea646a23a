import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { serve } from './support/browser.js';
import { bin, installed, run, scratch, tarball, writeFiles } from './support/project.js';
import { assertDraws, MODELS, pageWith } from './support/site.js';

const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();
const ENTRIES = readdirSync('src').flatMap((name) => /^(gl-.*)\.ts$/.exec(name)?.[1] ?? []);
const SUBPATHS = [...ENTRIES, 'gl-scene.js', 'react', 'preact', 'solid', 'svelte', 'vue'].map((name) => `./${name}`);

const SCRIPTS = {
  module: (library) => `<script type="module" src="${library}dist/browser/gl-model-viewer.js"></script>`,
  classic: (library) => `<script src="${library}dist/gl-elements.min.js"></script>`,
};

/** A repository of the checkout's files as they are now, committed or not. */
async function repository() {
  const cwd = join(scratch, 'repository');
  const listed = await run(['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: '.' });
  for (const file of listed.split('\0').filter(existsSync)) cpSync(file, join(cwd, file));
  const git = ['git', '-c', 'user.name=test', '-c', 'user.email=test@localhost', '-c', 'commit.gpgsign=false'];
  for (const terms of [['init'], ['add', '.'], ['commit', '-qm', 'All']]) await run([...git, ...terms], { cwd });
  return `git+${pathToFileURL(cwd)}`;
}

describe('the package', () => {
  it('passes publint', () => run([bin('publint'), 'run', '--strict', tarball]));

  it('has types that resolve for every entry', () =>
    run([bin('attw'), tarball, '--profile', 'esm-only', '--no-definitely-typed', '--entrypoints', '.', ...SUBPATHS]));

  it('holds no archive, test or source', () => {
    const strays = filesIn(installed).filter((name) => /\.zip$|^(test|src|scripts|demo)\b/.test(name));
    assert.deepEqual(strays, []);
  });

  it('imports in Node by every entry, and makes no document there', async () => {
    const imports = ['.', ...SUBPATHS].map((path) => `import 'gl-elements${path.slice(1)}';`).join('');
    const script = `${imports} console.log(typeof window, typeof document)`;
    assert.equal(await run(['node', '--input-type=module', '-e', script]), 'undefined undefined\n');
  });

  for (const [kind, script] of Object.entries(SCRIPTS)) {
    it(`draws from a ${kind} script on another origin`, async (test) => {
      const library = await serve(test, installed);
      const site = writeFiles(join(scratch, kind), { ...MODELS, 'index.html': pageWith(script(library)) });
      await assertDraws(test, await serve(test, site), { library });
    });
  }

  it('builds itself when it is installed from git, and draws', async (test) => {
    const page = pageWith(SCRIPTS.module('node_modules/gl-elements/'));
    const cwd = writeFiles(join(scratch, 'from-git'), { ...MODELS, 'index.html': page, 'package.json': '{}' });
    await run(['npm', 'install', await repository()], { cwd });
    const unhashed = (folder) => filesIn(folder).filter((name) => !name.includes('chunks'));
    assert.deepEqual(unhashed(join(cwd, 'node_modules/gl-elements')), unhashed(installed));
    await assertDraws(test, await serve(test, cwd));
  });

  it('does not build for an install in the checkout', async () => {
    const cwd = join(scratch, 'checkout');
    for (const file of ['package.json', 'scripts/prepare.js']) cpSync(file, join(cwd, file));
    // Nothing that a build needs is here, so one would fail.
    await run(['npm', 'run', 'prepare'], { cwd });
  });
});
