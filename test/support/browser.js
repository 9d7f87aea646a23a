import { executeServerCommand } from '@web/test-runner-commands';

/** Calls the DevTools protocol on this page. */
export const devtools = (method, params) => executeServerCommand('devtools', { method, params });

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

/** Playwright's page, mouse and keyboard, for this page. */
export const page = remote();
export const mouse = remote('mouse');
export const keyboard = remote('keyboard');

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

/** Moves fingers, each given as `[fromX, fromY, toX, toY]` in an element, and lifts them after a rest. */
export async function swipe(element, ...fingers) {
  const STEPS = 6;
  const touch = (type, share) =>
    devtools('Input.dispatchTouchEvent', {
      type,
      touchPoints: (share === undefined ? [] : starts).map(([x, y], id) => {
        const [fromX, fromY, toX, toY] = fingers[id];
        return { id, x: x + (toX - fromX) * share, y: y + (toY - fromY) * share };
      }),
    });
  const starts = fingers.map(([x, y]) => pointIn(element, x, y));
  await touch('touchStart', 0);
  for (let step = 1; step <= STEPS; step++) await touch('touchMove', step / STEPS);
  await new Promise((resolve) => setTimeout(resolve, 100));
  await touch('touchEnd');
}
