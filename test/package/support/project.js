// A project outside the checkout, with the locked tools and the packed library installed in it as a user would.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';

export const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'gl-elements-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const project = join(scratch, 'project');
export const installed = join(project, 'node_modules/gl-elements');

const QUIET = {
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
  npm_config_prefer_offline: 'true',
  NG_CLI_ANALYTICS: 'false',
  NO_COLOR: '1',
};

/** Gives the exit `code` of a program, its `stdout`, and all its `output`. */
export const attempt = ([program, ...terms], { cwd = project, env } = {}) =>
  new Promise((resolve) =>
    execFile(program, terms, { cwd, env: { ...process.env, ...QUIET, ...env } }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, output: stdout + stderr }),
    ),
  );

/** Gives what a program prints. It must succeed. */
export async function run(command, options) {
  const { code, stdout, output } = await attempt(command, options);
  assert.equal(code, 0, `${command.join(' ')}\n${output}`);
  return stdout;
}

export const bin = (name) => join(project, 'node_modules/.bin', name);

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

cpSync('test/package/project', project, { recursive: true, filter: (path) => !path.endsWith('node_modules') });
const [packed] = await Promise.all([
  run(['npm', 'pack', '--silent', '--pack-destination', scratch], { cwd: '.' }),
  run(['npm', 'ci', '--include=dev', '--ignore-scripts']),
]);
export const tarball = join(scratch, packed.trim().split('\n').at(-1));
await run(['npm', 'install', '--include=dev', '--ignore-scripts', tarball]);

export const { load } = await import(pathToFileURL(join(project, 'tools.js')));
