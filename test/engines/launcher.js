import { needPackages } from '../../scripts/debian.js';
import * as firefox from './firefox.js';
import { startDisplay } from './surroundings.js';
import * as webkit from './webkit.js';

export const ENGINES = { firefox, webkit };

const DISPLAY_PACKAGES = ['xvfb', 'libgl1-mesa-dri', 'libegl1', 'libgl1', 'libgles2', 'fonts-dejavu-core'];
const USUAL_SCREEN = { width: 800, height: 600, ratio: 1 };
const USUAL_MEDIA = { reducedMotion: null, colorScheme: null, forcedColors: null };

/** Starts an engine on a display of its own, and installs it first if need be. */
export async function startEngine(name) {
  needPackages(...DISPLAY_PACKAGES, ...ENGINES[name].packages);
  return ENGINES[name].launch(await startDisplay());
}

/** A launcher for the test runner, which opens one page at a time. */
export function engineLauncher(name) {
  const pages = new Map();
  let browser;
  return {
    name,
    type: 'webdriver',
    initialize: async () => void (browser = await startEngine(name)),
    async startSession(id, url) {
      const page = await browser.newPage();
      page.lacks = { devtools: 'Only Chromium has the DevTools protocol.', ...page.lacks };
      pages.set(id, page);
      await page.emulateMedia(USUAL_MEDIA);
      await page.setScreen(USUAL_SCREEN);
      await page.goto(url);
    },
    isActive: (id) => pages.has(id),
    getPage: (id) => pages.get(id),
    getBrowserUrl: (id) => pages.get(id).evaluate('location.href'),
    async stopSession(id) {
      await pages.get(id).close();
      pages.delete(id);
      return {};
    },
    stop: async () => browser?.close(),
  };
}
