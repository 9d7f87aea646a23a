// Installs the locked packages when they are missing or stale, so that `npm start` and `npm test` work in a new clone.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

export function installPackages(folder = '.') {
  if (modified(`${folder}/node_modules/.package-lock.json`) >= modified(`${folder}/package-lock.json`)) return;
  execSync('npm ci --include=dev --ignore-scripts', { cwd: folder, stdio: 'inherit' });
}

installPackages();
