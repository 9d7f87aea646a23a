/** WebDriver's code points for the keys that type nothing. */
const KEYS = {
  Backspace: 0x03,
  Tab: 0x04,
  Enter: 0x06,
  Shift: 0x08,
  Control: 0x09,
  Alt: 0x0a,
  Escape: 0x0c,
  Space: 0x0d,
  PageUp: 0x0e,
  PageDown: 0x0f,
  End: 0x10,
  Home: 0x11,
  ArrowLeft: 0x12,
  ArrowUp: 0x13,
  ArrowRight: 0x14,
  ArrowDown: 0x15,
  Delete: 0x17,
  Meta: 0x3d,
};
const BUTTONS = { left: 0, middle: 1, right: 2 };

const keyAction = (type) => (key) => ({ type, value: key in KEYS ? String.fromCharCode(0xe000 + KEYS[key]) : key });
const [keyDown, keyUp] = ['keyDown', 'keyUp'].map(keyAction);
const moveTo = (x, y) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 });
const buttonAction =
  (type) =>
  ({ button = 'left' } = {}) => ({ type, button: BUTTONS[button] });
const [press, lift] = ['pointerDown', 'pointerUp'].map(buttonAction);

function mouseOf(perform) {
  let at = [0, 0];
  let wheels = 0;
  const act = (...actions) =>
    perform([{ type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions }]);
  const path = (x, y, steps = 1) => {
    const [fromX, fromY] = at;
    at = [x, y];
    const shares = Array.from({ length: steps }, (_, step) => (step + 1) / steps);
    return shares.map((share) => moveTo(fromX + (x - fromX) * share, fromY + (y - fromY) * share));
  };
  return {
    move: (x, y, { steps } = {}) => act(...path(x, y, steps)),
    down: (options) => act(press(options)),
    up: (options) => act(lift(options)),
    click: (x, y, options) => act(...path(x, y), press(options), lift(options)),
    dblclick: (x, y, options) => act(...path(x, y), press(options), lift(options), press(options), lift(options)),
    wheel(deltaX, deltaY) {
      const actions = [{ ...moveTo(...at), type: 'scroll', deltaX, deltaY }];
      // WebKit's driver takes the last turn of a wheel off its next, so each turn gets a new one.
      return perform([{ type: 'wheel', id: `wheel-${wheels++}`, actions }]);
    },
  };
}

function keyboardOf(perform) {
  const act = (...actions) => perform([{ type: 'key', id: 'keyboard', actions }]);
  return {
    down: (key) => act(keyDown(key)),
    up: (key) => act(keyUp(key)),
    press(chord, { delay = 0 } = {}) {
      const keys = chord.split(/(?<=.)\+/);
      return act(...keys.map(keyDown), { type: 'pause', duration: delay }, ...keys.reverse().map(keyUp));
    },
    type: (text) => act(...[...text].flatMap((letter) => [keyDown(letter), keyUp(letter)])),
  };
}

/** Playwright's mouse and keyboard, for a driver that can `perform` W3C input actions. */
export const inputDevices = (perform) => ({ mouse: mouseOf(perform), keyboard: keyboardOf(perform) });

/** Sends input that no driver waits for, and waits until the page has had an event of that type. */
export async function deliver(evaluate, type, send) {
  await evaluate(
    `void (window.delivered = new Promise((heard) => addEventListener('${type}', () => heard(), { capture: true, once: true })))`,
  );
  await send();
  await evaluate('window.delivered');
}
