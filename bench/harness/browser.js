// Chromium is driven over its bare protocol: test drivers copy every response and pause every new worker,
// which would be timed along with the product.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { killAll, launch } from 'chrome-launcher';
import connect from 'chrome-remote-interface';
import { launchOptions } from '../../scripts/chromium.js';

export const WIDTH = 800;
export const HEIGHT = 600;
const TIMEOUT_MS = 120_000;
/** A new browser is busy with itself for a moment. */
const CALM_MS = 300;
const UNCAPPED = ['--disable-frame-rate-limit', '--disable-gpu-vsync'];
/** Drivers keep compiled shaders on disk, outside the browser's profile. */
const NO_DRIVER_CACHE = { MESA_SHADER_CACHE_DISABLE: 'true', __GL_SHADER_DISK_CACHE: '0' };
const PROBE = readFileSync(new URL('probe.js', import.meta.url), 'utf8');

// The launcher ends the browsers that it started only on Ctrl+C.
process.on('exit', killAll).on('SIGTERM', () => process.exit(1));

/** A new browser with empty caches and one tab, whose GPU process has drawn `warmUpUrl`. */
export async function openBrowser(warmUpUrl, { gpu, uncapped }) {
  const { executablePath, args } = launchOptions({ software: !gpu });
  const chrome = await launch({
    chromePath: executablePath,
    chromeFlags: [
      ...args,
      ...['--headless', '--no-sandbox', '--disable-dev-shm-usage', '--disable-back-forward-cache'],
      ...['--disable-field-trial-config', '--force-color-profile=srgb', '--hide-scrollbars'],
      ...(uncapped ? UNCAPPED : []),
    ],
    envVars: { ...process.env, ...NO_DRIVER_CACHE },
    connectionPollInterval: 50,
    maxConnectionRetries: 600,
  });
  try {
    const browser = await control(chrome);
    await browser.visit(warmUpUrl);
    await browser.run('bench.loaded()');
    browser.renderer = await browser.run('dropContext()');
    await sleep(CALM_MS);
    return browser;
  } catch (error) {
    chrome.kill();
    throw error;
  }
}

async function control(chrome) {
  const client = await connect({ host: '127.0.0.1', port: chrome.port, local: true });
  const { Browser, Emulation, Page, Profiler, Runtime } = client;
  await Page.enable();
  await Page.addScriptToEvaluateOnNewDocument({ source: PROBE });
  await Emulation.setDeviceMetricsOverride({ width: WIDTH, height: HEIGHT, deviceScaleFactor: 1, mobile: false });
  return {
    version: (await Browser.getVersion()).product,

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

    /** Gives the main thread's CPU profile for the time that `work` takes. */
    async profile(work) {
      await Profiler.enable();
      await Profiler.setSamplingInterval({ interval: 200 });
      await Profiler.start();
      await work();
      return (await Profiler.stop()).profile;
    },

    async close() {
      await client.close();
      chrome.kill();
    },
  };
}
