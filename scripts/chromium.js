import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));
const installed = () =>
  [process.env.CHROME_PATH, ...NAMES.flatMap(onPath), ...USUAL_PLACES, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );

function install() {
  const debianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const command = debianRoot ? 'apt-get update && apt-get install -y chromium' : 'npx playwright install chromium';
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  return installed();
}

/** Playwright's launch options for a Chromium with WebGL2, which is installed first if there is none. */
export function launchOptions({ software = true } = {}) {
  return {
    executablePath: installed() ?? install(),
    args: ['--disable-quic', '--enable-unsafe-swiftshader', software ? '--use-angle=swiftshader' : '--enable-gpu'],
  };
}
