/** A seeded generator (mulberry32), so that a failing property test fails the same way every time. */
export function seededRandom(seed) {
  const next = () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let bits = Math.imul(seed ^ (seed >>> 15), seed | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  const between = (min, max) => min + next() * (max - min);
  const integer = (min, max) => Math.floor(between(min, max + 1));
  return { next, between, integer, choose: (items) => items[integer(0, items.length - 1)] };
}
