const sessions = new WeakMap();

/** Lets a test drive its own browser: real input, emulation and screenshots. See ../browser.js for the other end. */
export const browserCommands = {
  name: 'browser-commands',
  async executeCommand({ command, payload, session }) {
    const page = session.browser.getPage(session.id);
    if (command === 'devtools') {
      if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
      return (await sessions.get(page).send(payload.method, payload.params)) ?? true;
    }
    if (command === 'page') {
      const { device, method, args } = payload;
      const result = await (device ? page[device] : page)[method](...args);
      return Buffer.isBuffer(result) ? result.toString('base64') : true;
    }
  },
};
