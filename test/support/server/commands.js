const drivers = new WeakMap();

/** What the pages of ../../engines have of themselves, and Playwright's lack. */
async function chromiumDriver(page) {
  const session = await page.context().newCDPSession(page);
  const devtools = (method, params) => session.send(method, params);
  return {
    lacks: {},
    devtools,
    touch: (type, points) =>
      devtools('Input.dispatchTouchEvent', {
        type: { start: 'touchStart', move: 'touchMove', end: 'touchEnd' }[type],
        touchPoints: type === 'end' ? [] : points.map(([x, y], id) => ({ id, x, y })),
      }),
    async setScreen({ width, height, ratio, coarse }) {
      await devtools('Emulation.setDeviceMetricsOverride', { width, height, deviceScaleFactor: ratio, mobile: false });
      await devtools('Emulation.setTouchEmulationEnabled', { enabled: coarse });
    },
  };
}

const COMMANDS = {
  lacks: (driver) => driver.lacks,
  devtools: (driver, { method, params }) => driver.devtools(method, params),
  touch: (driver, { type, points }) => driver.touch(type, points),
  screen: (driver, screen) => driver.setScreen(screen),
  async page(_driver, { device, method, args }, page) {
    const result = await (device ? page[device] : page)[method](...args);
    if (Buffer.isBuffer(result)) return result.toString('base64');
  },
};

/** Lets a test drive its own browser: real input, emulation and screenshots. See ../browser.js for the other end. */
export const browserCommands = {
  name: 'browser-commands',
  async executeCommand({ command, payload, session }) {
    if (!COMMANDS[command]) return;
    const page = session.browser.getPage(session.id);
    if (!drivers.has(page)) drivers.set(page, page.lacks ? page : chromiumDriver(page));
    return (await COMMANDS[command](await drivers.get(page), payload, page)) ?? true;
  },
};
