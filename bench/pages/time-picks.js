/* global bench */
const POINTS = Array.from({ length: 24 }, (_, index) => [205 + 78 * (index % 6), 110 + 125 * Math.floor(index / 6)]);
const MIN_MS = 200;

/** The mean time of `pick(x, y)` over some points, and which of them hit. */
async function time(pick, points, minMs) {
  const start = performance.now();
  let count = 0;
  let outcome;
  do {
    outcome = '';
    for (const [x, y] of points) outcome += (await pick(x, y)) ? 'x' : '-';
    count += points.length;
  } while (performance.now() - start < minMs);
  return { ms: (performance.now() - start) / count, outcome };
}

/** Makes the page's tasks the very first pick, which may have a tree to build, and then a grid of them. */
export function timePicks(pick) {
  bench.first = () => time(pick, [POINTS[7]], 0);
  bench.task = () => time(pick, POINTS, MIN_MS);
}
