// Chromium is driven over its bare protocol: test drivers copy every response and pause every new worker,
// which would be timed along with the product.
import { setTimeout as sleep } from 'node:timers/promises';
import { killAll, launch, Launcher } from 'chrome-launcher';
import connect from 'chrome-remote-interface';
import { launchOptions } from '../../scripts/chromium.js';
import { readProbe } from './files.js';
import { HEIGHT, WIDTH } from './page.js';
import { scriptMsIn, TRACED } from './trace.js';

const TIMEOUT_MS = 240_000;
/** A new browser is busy with itself for a moment. */
const CALM_MS = 100;
const UNCAPPED = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];
/** Pages of the browser's own, which it would be starting while ours is timed. The launcher turns off some more. */
const NO_OWN_PAGES = [
  Launcher.defaultFlags().find((flag) => flag.startsWith('--disable-features')),
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'PreloadTopChromeWebUI', 'SpareRendererForSitePerProcess'],
].join();
/** Drivers keep compiled shaders on disk, outside the browser's profile. */
const NO_DRIVER_CACHE = { MESA_SHADER_CACHE_DISABLE: 'true', __GL_SHADER_DISK_CACHE: '0' };

// The launcher ends the browsers that it started only on Ctrl+C.
process.on('exit', killAll).on('SIGTERM', () => process.exit(1));

/** A new browser with empty caches and one tab at `emptyUrl`, whose GPU process has drawn `warmUpUrl`. */
export async function openBrowser({ warmUpUrl, emptyUrl, gpu, uncapped }) {
  const { executablePath, args } = launchOptions({ software: !gpu });
  const chrome = await launch({
    chromePath: executablePath,
    chromeFlags: [
      ...args,
      ...['--headless', '--no-sandbox', '--disable-dev-shm-usage', '--disable-back-forward-cache'],
      ...['--disable-field-trial-config', '--force-color-profile=srgb', '--hide-scrollbars', NO_OWN_PAGES],
      ...(uncapped ? UNCAPPED : []),
    ],
    envVars: { ...process.env, ...NO_DRIVER_CACHE },
    connectionPollInterval: 20,
    maxConnectionRetries: 3000,
  });
  try {
    const browser = await control(chrome, uncapped);
    await browser.visit(warmUpUrl);
    await browser.run('bench.loaded()');
    browser.renderer = await browser.run('dropContext()');
    await browser.visit(emptyUrl);
    await sleep(CALM_MS);
    return browser;
  } catch (error) {
    chrome.kill();
    throw error;
  }
}

async function control(chrome, uncapped) {
  const client = await connect({ host: '127.0.0.1', port: chrome.port, local: true });
  const { Browser, Emulation, Page, Profiler, Runtime, Tracing } = client;
  await Page.enable();
  await Page.addScriptToEvaluateOnNewDocument({ source: `${readProbe()}; bench.uncapped = ${uncapped}` });
  await Emulation.setDeviceMetricsOverride({ width: WIDTH, height: HEIGHT, deviceScaleFactor: 1, mobile: false });
  return {
    version: (await Browser.getVersion()).product,

    /** Each is `{ type, id }`. */
    async processes() {
      const { webSocketDebuggerUrl: target } = await connect.Version({ host: '127.0.0.1', port: chrome.port });
      const whole = await connect({ target, local: true });
      const { processInfo } = await whole.SystemInfo.getProcessInfo();
      await whole.close();
      return processInfo;
    },

    async visit(url) {
      await Promise.all([Page.frameNavigated(), Page.navigate({ url })]);
    },

    async run(expression) {
      const timeout = sleep(TIMEOUT_MS, { exceptionDetails: { text: `${expression} timed out` } }, { ref: false });
      const evaluation = Runtime.evaluate({ expression, awaitPromise: true, returnByValue: true });
      const { result, exceptionDetails: thrown } = await Promise.race([evaluation, timeout]);
      if (thrown) throw new Error(thrown.exception?.description.split('\n')[0] ?? thrown.text);
      return result.value;
    },

    screenshot: async () => Buffer.from((await Page.captureScreenshot({ optimizeForSpeed: true })).data, 'base64'),

    /** Gives the `result` of `work`, and how long the page's main thread ran script meanwhile. */
    async traceScript(work) {
      const events = [];
      const stopListening = Tracing.dataCollected(({ value }) => events.push(value));
      await Tracing.start({ traceConfig: { includedCategories: TRACED, excludedCategories: ['*'] } });
      const result = await work();
      await Promise.all([Tracing.tracingComplete(), Tracing.end()]);
      stopListening();
      return { result, scriptMs: scriptMsIn(events.flat()) };
    },

    /** Starts a CPU profile of the main thread, and gives the function that ends it. */
    async startProfile() {
      await Profiler.enable();
      await Profiler.setSamplingInterval({ interval: 200 });
      await Profiler.start();
      return async () => (await Profiler.stop()).profile;
    },

    async close() {
      await client.close();
      chrome.kill();
    },
  };
}
