import puppeteer from 'puppeteer-core';
import { deliver, inputDevices } from './actions.js';
import { startDeadEnd } from './surroundings.js';

/** The preference behind each media feature, and its values. */
const MEDIA = {
  reducedMotion: ['ui.prefersReducedMotion', { reduce: 1 }],
  colorScheme: ['ui.systemUsesDarkTheme', { dark: 1 }],
  forcedColors: ['browser.display.document_color_use', { active: 2 }],
};
const [COARSE_POINTER, FINE_POINTER_THAT_HOVERS] = [1, 6];

const preferences = (proxyPort) => ({
  'webgl.force-enabled': true,
  // As many as Chromium and Safari allow, so that a test can reach the limit.
  'webgl.max-contexts-per-principal': 16,
  'general.smoothScroll': false,
  'dom.w3c_touch_events.enabled': 1,
  // On a busy machine, a tap must not become a long press, nor the page's answer to it come too late.
  'ui.click_hold_context_menus.delay': 60_000,
  'apz.max_tap_time': 60_000,
  'apz.content_response_timeout': 60_000,
  // Scroll bars take no room, as in headless Chromium.
  'ui.useOverlayScrollbars': 1,
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': proxyPort,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': proxyPort,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
});

/** WebDriver's touches go straight to the page and never scroll it. These come in as a screen's do. */
async function sendTouches(points, lifted) {
  const { windowUtils: utils, gBrowser } = window;
  const { screenX, screenY } = gBrowser.selectedBrowser;
  for (const [id, [x, y]] of points.entries()) {
    const state = lifted ? utils.TOUCH_REMOVE : utils.TOUCH_CONTACT;
    await new Promise((sent) => utils.sendNativeTouchPoint(id, state, screenX + x, screenY + y, 1, 90, sent));
  }
}

const showAs = (medium) => void (window.gBrowser.selectedBrowser.browsingContext.mediumOverride = medium);

export const packages = ['firefox-esr'];

/** Starts Firefox, driven over WebDriver BiDi. */
export async function launch(env) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: '/usr/bin/firefox-esr',
    headless: false,
    // Lets the driver change preferences while it runs.
    args: ['--remote-allow-system-access', '--width=1400', '--height=1100'],
    env: { ...env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: preferences(await startDeadEnd()),
    timeout: 120_000,
  });
  const send = async (method, params) => (await browser.connection.send(method, params)).result;
  const [{ context: chrome }] = (await send('browsingContext.getTree', { 'moz:scope': 'chrome' })).contexts;
  const evaluateIn = (context) => async (expression) => {
    const { result, exceptionDetails } = await send('script.evaluate', {
      expression,
      target: { context },
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return result.value;
  };
  /** Calls a function in the browser's own window. */
  const inBrowser = (action, ...args) => evaluateIn(chrome)(`(${action})(...${JSON.stringify(args)})`);
  const prefer = (...args) => inBrowser((name, value) => window.Services.prefs.setIntPref(name, value), ...args);

  async function newPage() {
    const { context } = await send('browsingContext.create', { type: 'tab' });
    const evaluate = evaluateIn(context);
    return {
      evaluate,
      ...inputDevices((actions) => send('input.performActions', { context, actions })),
      touch(type, points) {
        const act = () => inBrowser(sendTouches, points, type === 'end');
        return type === 'move' ? act() : deliver(evaluate, `touch${type}`, act);
      },
      goto: (url) => send('browsingContext.navigate', { context, url, wait: 'interactive' }),
      async setScreen({ width, height, ratio, coarse }) {
        for (const name of ['ui.primaryPointerCapabilities', 'ui.allPointerCapabilities']) {
          await prefer(name, coarse ? COARSE_POINTER : FINE_POINTER_THAT_HOVERS);
        }
        await send('browsingContext.setViewport', { context, viewport: { width, height }, devicePixelRatio: ratio });
      },
      async emulateMedia(features) {
        if ('media' in features) await inBrowser(showAs, features.media ?? '');
        for (const [feature, [name, values]] of Object.entries(MEDIA)) {
          if (feature in features) await prefer(name, values[features[feature]] ?? 0);
        }
      },
      async screenshot({ clip } = {}) {
        const { data } = await send('browsingContext.captureScreenshot', {
          context,
          clip: clip && { type: 'box', ...clip },
        });
        return Buffer.from(data, 'base64');
      },
      async close() {
        await send('input.releaseActions', { context });
        await send('browsingContext.close', { context });
      },
    };
  }
  return { newPage, close: () => browser.close() };
}
