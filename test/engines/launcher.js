import { needPackages } from '../../scripts/debian.js';
import * as firefox from './firefox.js';
import { startDisplay } from './surroundings.js';
import * as webkit from './webkit.js';

export const ENGINES = { firefox, webkit };

const DISPLAY_PACKAGES = ['xvfb', 'libgl1-mesa-dri', 'libegl1', 'libgl1', 'libgles2', 'fonts-dejavu-core'];
const USUAL_SCREEN = { width: 800, height: 600, ratio: 1 };
const USUAL_MEDIA = { reducedMotion: null, colorScheme: null, forcedColors: null };

/** Each of Playwright's media features: its unusual value, and the query for that. */
const MEDIA_QUERIES = {
  reducedMotion: ['reduce', '(prefers-reduced-motion)'],
  colorScheme: ['dark', '(prefers-color-scheme: dark)'],
  forcedColors: ['active', '(forced-colors: active)'],
  media: ['print', 'print'],
};

/** These engines learn of a new screen or preference in their own time. This page waits until they have. */
function patient(page) {
  const until = (condition) =>
    page.evaluate(`(async () => { while (!(${condition})) await new Promise((next) => setTimeout(next, 10)); })()`);
  return {
    ...page,
    lacks: { devtools: 'Only Chromium has the DevTools protocol.', ...page.lacks },
    async emulateMedia(features) {
      await page.emulateMedia(features);
      for (const [feature, value] of Object.entries(features)) {
        const [unusual, query] = MEDIA_QUERIES[feature];
        await until(`matchMedia('${query}').matches === ${value === unusual}`);
      }
    },
    async setScreen(screen) {
      await page.setScreen(screen);
      await until(`[innerWidth, innerHeight, devicePixelRatio] == '${[screen.width, screen.height, screen.ratio]}'`);
    },
  };
}

/** A launcher for the test runner, which installs an engine if need be, and opens one page of it at a time. */
export function engineLauncher(name) {
  const pages = new Map();
  let browser;
  return {
    name,
    type: 'webdriver',
    async initialize() {
      needPackages(...DISPLAY_PACKAGES, ...ENGINES[name].packages);
      browser = await ENGINES[name].launch(await startDisplay());
    },
    async startSession(id, url) {
      const page = patient(await browser.newPage());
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
