import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { attempt, bin, project, run } from './support/project.js';

/** Each checker's right use is its app. `lines` finds the file and line of every error in what it prints. */
async function assertRejects(command, lines, expected) {
  const { output } = await attempt(command, { cwd: project });
  const found = [...output.matchAll(lines)].map(([, file, line]) => `${file}:${line}`);
  assert.deepEqual(found, expected, output);
}

describe('the typings', { concurrency: 2 }, () => {
  it('accept right use and reject wrong use in TypeScript, React, Preact and Solid', () => run([bin('tsc')]));

  it('do so in Vue', () =>
    assertRejects(
      [bin('vue-tsc'), '-p', 'types'],
      /^(\S+)\((\d+),\d+\): error/gm,
      [6, 7, 8, 9].map((line) => `types/Wrong.vue:${line}`),
    ));

  it('do so in Svelte', () =>
    assertRejects(
      [bin('svelte-check'), '--tsconfig', join('types', 'tsconfig.json'), '--output', 'machine'],
      /ERROR "(.*?)" (\d+):/g,
      [5, 6, 7, 8].map((line) => `types/Wrong.svelte:${line}`),
    ));
});
