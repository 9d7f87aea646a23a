import { executeServerCommand } from '@web/test-runner-commands';

/** Calls the DevTools protocol on this page. Only Chromium has it: see `needs`. */
export const devtools = (method, params) => executeServerCommand('devtools', { method, params });

// A browser's own menu would take all input from then on.
addEventListener('contextmenu', (event) => event.isTrusted && event.preventDefault());

const remote = (device) =>
  new Proxy(
    {},
    {
      get:
        (_, method) =>
        (...args) =>
          executeServerCommand('page', { device, method, args }),
    },
  );

/** Playwright's page, mouse and keyboard, for this page. ../engines has the parts of them that other engines offer. */
export const page = remote();
export const mouse = remote('mouse');
export const keyboard = remote('keyboard');

/**
 * Skips a test in an engine that, or whose driver, lacks one of `devtools`, `touch`, `print` and `forcedColors`, and
 * logs why. Give it the test's `this`.
 */
export async function needs(test, feature) {
  const reason = (await executeServerCommand('lacks'))[feature];
  if (!reason) return;
  console.log(`Skipped "${test.test.title}": ${reason}`);
  test.skip();
}

/** Gives the page another screen, or with no argument the usual one. A `coarse` one is a touch screen. */
export async function setScreen({ width = 800, height = 600, ratio = 1, coarse = false } = {}) {
  await executeServerCommand('screen', { width, height, ratio, coarse });
  await nextFrame();
}

const nextFrame = () => new Promise(requestAnimationFrame);

/** The page's coordinates of a point in an element, which is its middle unless given. */
export function pointIn(element, x = element.clientWidth / 2, y = element.clientHeight / 2) {
  const { left, top } = element.getBoundingClientRect();
  return [left + x, top + y];
}

export const click = (element, x, y) => mouse.click(...pointIn(element, x, y));

/** Drags from an element's middle. It rests before it lets go, so that nothing coasts. */
export async function drag(element, dx, dy, options = {}) {
  const [x, y] = pointIn(element);
  await mouse.move(x, y);
  await mouse.down(options);
  await mouse.move(x + dx, y + dy, { steps: 3 });
  await new Promise((resolve) => setTimeout(resolve, 100));
  await mouse.up(options);
}

/** Fingers `start`, `move` or `end` at points of the page, each given as `[x, y]`. */
export async function touch(type, ...points) {
  // The compositor decides whether a touch scrolls, by the last frame that it was given.
  for (let frames = type === 'start' ? 3 : 0; frames--;) await nextFrame();
  await executeServerCommand('touch', { type, points });
}

/** Moves fingers, each given as `[fromX, fromY, toX, toY]` in an element, and lifts them after a rest. */
export async function swipe(element, ...fingers) {
  const STEPS = 6;
  const [left, top] = pointIn(element, 0, 0);
  const points = (share) =>
    fingers.map(([x, y, toX, toY]) => [left + x + (toX - x) * share, top + y + (toY - y) * share]);
  await touch('start', ...points(0));
  for (let step = 1; step <= STEPS; step++) await touch('move', ...points(step / STEPS));
  await new Promise((resolve) => setTimeout(resolve, 100));
  await touch('end', ...points(1));
}
