import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** Only root on Debian or one of its relatives, as in CI, gets system packages installed unasked. */
export const canInstall = () => process.getuid?.() === 0 && existsSync('/etc/debian_version');

function isInstalled(name) {
  try {
    return execFileSync('dpkg-query', ['-Wf', '${db:Status-Status}', name], { stdio: 'pipe' }) + '' === 'installed';
  } catch {
    return false;
  }
}

/** Installs those of Debian's packages that are missing, or says which they are. */
export function needPackages(...names) {
  const missing = names.filter((name) => !isInstalled(name));
  if (!missing.length) return;
  if (!canInstall()) throw new Error(`This needs Debian's packages: sudo apt-get install ${missing.join(' ')}`);
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  execFileSync('apt-get', ['update'], options);
  execFileSync('apt-get', ['install', '-y', ...missing], options);
}
