import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';
import { canInstall, needPackages } from './debian.js';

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
  if (canInstall()) needPackages('chromium');
  else execSync('npx playwright install chromium', { stdio: 'inherit' });
  return installed();
}

/** Playwright's launch options for a Chromium with WebGL2, which is installed first if there is none. */
export function launchOptions({ software = true } = {}) {
  return {
    executablePath: installed() ?? install(),
    args: ['--disable-quic', '--enable-unsafe-swiftshader', software ? '--use-angle=swiftshader' : '--enable-gpu'],
  };
}
