const POINTS = Array.from({ length: 24 }, (_, index) => [205 + 78 * (index % 6), 110 + 125 * Math.floor(index / 6)]);
const MIN_MS = 200;

/** The mean time of `pick(x, y)` over a grid of points, and which of them hit. */
export async function timePicks(pick) {
  const start = performance.now();
  let count = 0;
  let outcome;
  do {
    outcome = '';
    for (const [x, y] of POINTS) outcome += (await pick(x, y)) ? 'x' : '-';
    count += POINTS.length;
  } while (performance.now() - start < MIN_MS);
  return { ms: (performance.now() - start) / count, outcome };
}
