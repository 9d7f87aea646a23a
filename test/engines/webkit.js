import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { deliver, inputDevices } from './actions.js';
import { freePort, startDeadEnd, startProgram } from './surroundings.js';

export const packages = ['webkit2gtk-driver', 'xsettingsd', 'xdotool'];

const LACKS = {
  touch: "WebKitGTK's driver turns fingers into a mouse.",
  print: 'Its driver cannot show a page as it is printed.',
  forcedColors: 'WebKit has no forced colours.',
};

/** Runs in the page, since the driver takes only whole screenshots. */
async function crop(base64, { x, y, width, height }) {
  const png = new Blob([Uint8Array.fromBase64(base64)]);
  const bitmap = await createImageBitmap(
    png,
    ...[x, y, width, height].map((term) => Math.round(term * devicePixelRatio)),
  );
  const canvas = Object.assign(document.createElement('canvas'), { width: bitmap.width, height: bitmap.height });
  canvas.getContext('2d').drawImage(bitmap, 0, 0);
  return canvas.toDataURL().split(',')[1];
}

/** Where X's own pointer hovers over nothing. */
const OUT_OF_THE_WAY = 'mousemove 1919 0';

/** The driver can press any button but lifts only the left one, so the others are worked through the X server. */
function withOtherButtons(mouse, { xdotool, evaluate, top }) {
  let at;
  let held;
  const moveX = () => xdotool(`mousemove ${Math.round(at[0])} ${Math.round(at[1] + top)}`);
  return {
    ...mouse,
    move(x, y, options) {
      at = [x, y];
      return held ? moveX() : mouse.move(x, y, options);
    },
    down({ button } = {}) {
      held = { middle: 2, right: 3 }[button];
      if (!held) return mouse.down();
      moveX();
      return deliver(evaluate, 'pointerdown', () => xdotool(`mousedown ${held}`));
    },
    async up() {
      if (!held) return mouse.up();
      await deliver(evaluate, 'pointerup', () => xdotool(`mouseup ${held} ${OUT_OF_THE_WAY}`));
      held = undefined;
    },
    async click(x, y, options) {
      if (!options?.button) return mouse.click(...(at = [x, y]));
      await this.move(x, y);
      await this.down(options);
      await this.up();
    },
  };
}

/** The driver loses track of two letters that are held at once, so those go through the X server too. */
function withHeldLetters(keyboard, { xdotool, evaluate }) {
  const act = (way) => (key) =>
    /^[a-z]$/.test(key) ? deliver(evaluate, `key${way}`, () => xdotool(`key${way} ${key}`)) : keyboard[way](key);
  return { ...keyboard, down: act('down'), up: act('up') };
}

/** WebKitGTK takes its pixel ratio and media features from the desktop. Gives a function that changes those. */
function startDesktop(env) {
  const file = join(env.HOME, 'xsettings');
  const state = { ratio: 1 };
  const write = () =>
    writeFileSync(
      file,
      `Gdk/WindowScalingFactor ${state.ratio}
      Gtk/EnableAnimations ${Number(state.reducedMotion !== 'reduce')}
      Net/ThemeName "Adwaita${state.colorScheme === 'dark' ? '-dark' : ''}"\n`,
    );
  write();
  // Or the toolbar would keep the window wider than a phone.
  mkdirSync(join(env.HOME, 'gtk-3.0'));
  writeFileSync(join(env.HOME, 'gtk-3.0/gtk.css'), 'button, entry { min-width: 0; padding: 0 }');
  const daemon = startProgram('xsettingsd', ['--config', file], { env });
  return (changes) => {
    Object.assign(state, changes);
    write();
    daemon.kill('SIGHUP');
  };
}

/** Starts WebKitWebDriver, and gives a function that sends it a command. */
async function startDriver(env) {
  const port = await freePort();
  const driver = startProgram('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { env });
  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKitWebDriver, ${path}: ${value.error} ${value.message}`);
    return value;
  }
  while (!(await send('/status').catch(() => {}))) {
    if (driver.exitCode !== null) throw new Error('WebKitWebDriver did not start.');
    await pause(50);
  }
  return send;
}

/** Starts WebKitGTK's MiniBrowser for each page, driven over WebDriver. */
export async function launch(display) {
  const home = mkdtempSync(join(tmpdir(), 'webkit-'));
  process.once('exit', () => rmSync(home, { recursive: true, force: true }));
  // Not by the `proxy` capability, whose list of exceptions crashes the browser now and then.
  const proxy = `http://127.0.0.1:${await startDeadEnd()}`;
  const proxies = { http_proxy: proxy, https_proxy: proxy, no_proxy: 'localhost,127.0.0.1' };
  const env = { ...display, ...proxies, HOME: home, XDG_CONFIG_HOME: home };
  const setDesktop = startDesktop(env);
  const xdotool = (words) => execFileSync('xdotool', words.split(' '), { env });
  const driver = await startDriver(env);
  const files = execFileSync('dpkg-query', ['-L', 'libwebkit2gtk-4.1-0', 'webkit2gtk-driver'], { encoding: 'utf8' });
  const alwaysMatch = {
    pageLoadStrategy: 'eager',
    'webkitgtk:browserOptions': {
      binary: /.*\/MiniBrowser$/m.exec(files)[0],
      args: ['--automation', '--enable-smooth-scrolling=false'],
    },
  };

  async function newPage() {
    const { sessionId } = await driver('/session', { capabilities: { alwaysMatch } });
    const send = (path, ...rest) => driver(`/session/${sessionId}${path}`, ...rest);
    const evaluate = (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] });
    const [frameWidth, frameHeight] = await evaluate('[outerWidth - innerWidth, outerHeight - innerHeight]');
    // No window manager is there to give it the focus.
    xdotool(`${OUT_OF_THE_WAY} search --sync --onlyvisible --class MiniBrowser windowfocus --sync`);
    const { mouse, keyboard } = inputDevices((actions) => send('/actions', { actions }));
    return {
      evaluate,
      keyboard: withHeldLetters(keyboard, { xdotool, evaluate }),
      mouse: withOtherButtons(mouse, { xdotool, evaluate, top: frameHeight }),
      lacks: LACKS,
      goto: (url) => send('/url', { url }),
      async setScreen({ width, height, ratio }) {
        setDesktop({ ratio });
        await send('/window/rect', { x: 0, y: 0, width: width + frameWidth, height: height + frameHeight });
      },
      emulateMedia: setDesktop,
      async screenshot({ clip } = {}) {
        // It takes the last frame that was painted, without waiting for the next.
        await evaluate('new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)))');
        const whole = await send('/screenshot');
        const script = `return (${crop})(...arguments)`;
        return Buffer.from(clip ? await send('/execute/sync', { script, args: [whole, clip] }) : whole, 'base64');
      },
      close: () => send('', undefined, 'DELETE'),
    };
  }
  return { newPage, async close() {} };
}
