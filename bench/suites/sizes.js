const inWords = (count) => (count >= 1e6 ? `${count / 1e6}M` : count.toLocaleString('en'));

/** A row at a usual size, and one at ten times that, whose growth is held to the input's. */
export function atTwoSizes(count, rowFor) {
  const [usual, large] = [count, 10 * count].map((size) => rowFor(size, inWords(size)));
  return [usual, { ...large, tenTimes: usual.title, heavy: true }];
}
