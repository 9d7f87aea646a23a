import type { Channel } from '../model-data.js';

/** Writes a channel's value at a time to `out`, held still outside its keys (glTF 2.0, appendix C). */
export function sample(out: number[], { times, values, interpolation, path }: Channel, seconds: number): void {
  if (!times.length) return;
  let key = 0;
  for (let last = times.length - 1; key < last;) {
    const middle = (key + last + 1) >> 1;
    if (times[middle] <= seconds) key = middle;
    else last = middle - 1;
  }
  const between = interpolation !== 'STEP' && seconds > times[key] && key + 1 < times.length;
  const span = between ? times[key + 1] - times[key] : 0;
  const t = between ? (seconds - times[key]) / span : 0;
  const cubic = interpolation === 'CUBICSPLINE';
  const stride = values.length / times.length;
  const size = cubic ? stride / 3 : stride;
  // A cubic key holds its in-tangent, its value and its out-tangent.
  const from = key * stride + (cubic ? size : 0);
  const to = between ? from + stride : from;

  let toShare = cubic ? t * t * (3 - 2 * t) : t;
  let fromShare = 1 - toShare;
  if (path === 'rotation' && !cubic) {
    let cosine = 0;
    for (let i = 0; i < 4; i++) cosine += values[from + i] * values[to + i];
    // Slerp, without its common divisor, since the result is normalised.
    const angle = Math.acos(Math.min(Math.abs(cosine), 1));
    if (angle) {
      fromShare = Math.sin(fromShare * angle);
      toShare = Math.sin(toShare * angle);
    }
    if (cosine < 0) toShare = -toShare;
  }

  let squares = 0;
  for (let i = 0; i < size; i++) {
    out[i] = fromShare * values[from + i] + toShare * values[to + i];
    if (cubic) out[i] += span * t * (1 - t) * ((1 - t) * values[from + size + i] - t * values[to - size + i]);
    squares += out[i] * out[i];
  }
  if (path === 'rotation' && squares) for (let i = 0; i < 4; i++) out[i] /= Math.sqrt(squares);
}
