import { List } from '../mesh/list.js';
import type { Channel, Polygons } from '../mesh/polygons.js';
import { skipSeparator, type Text } from '../mesh/text.js';

/** Out of range in any file. */
const BAD_INDEX = -1;
/** Places in a corner, after its position. */
export const UV = 1;
export const NORMAL = 2;

/** Reads the `v/vt/vn` corners of `f`, `l` and `p` statements. */
export class CornerReader {
  /** For each corner, its `vt` and its `vn`, or 0. They stay empty in a file that uses none. */
  private lists = [0, 1, 2].map(() => new List(new Int32Array(0)));
  /** For so many corners from the first, as in all of a scan, that index is the position's, and is not written. */
  private alike = new Int32Array(3);
  /** How many `v`, `vt` and `vn` there have been, which is what negative indices count back from. */
  counts = new Int32Array(3);

  constructor(
    private text: Text,
    private mesh: Polygons,
  ) {}

  read(): void {
    const { text, counts, lists, alike } = this;
    const { corners } = this.mesh;
    const { bytes } = text;
    let { at } = text;
    let corner = corners.length;
    let code = bytes[at];
    for (;;) {
      while (code === 32) code = bytes[++at];
      if (code < 45 || code === 92) {
        if (code === 10 || code === 13 || code === 35) break;
        const next = skipSeparator(bytes, at);
        if (next > at) {
          code = bytes[(at = next)];
          continue;
        }
      }
      for (let slot = 0, position = 0; ; slot++) {
        const negative = code === 45;
        if (negative || code === 43) code = bytes[++at];
        const start = at;
        let index = 0;
        for (; code >= 48 && code <= 57; code = bytes[++at]) index = (index * 10 + code - 48) | 0;
        if (at - start > 9) index = BAD_INDEX;
        else if (negative) index = index && index <= counts[slot] ? counts[slot] + 1 - index : BAD_INDEX;
        if (slot === 0) corners.reserve(corner + 1)[corner] = position = index;
        else if (index === position && alike[slot] === corner) alike[slot]++;
        else if (index) lists[slot].reserve(corner + 1)[corner] = index;
        if (code !== 47 || slot === 2) break;
        code = bytes[++at];
      }
      if (code > 32 && code !== 35 && skipSeparator(bytes, at) === at) {
        corners.data[corner] = BAD_INDEX;
        while (code > 32) code = bytes[++at];
      }
      corner++;
    }
    corners.length = corner;
    text.at = at;
  }

  private indices(slot: number): Int32Array {
    const { corners } = this.mesh;
    const indices = this.lists[slot].view(corners.length);
    indices.set(corners.view(this.alike[slot]));
    return indices;
  }

  /** The file's `vt` or `vn` with the corners' references to them, if it has both. */
  channel(slot: typeof UV | typeof NORMAL, values: Float32Array): Channel<Float32Array> | undefined {
    const { counts, alike, lists } = this;
    if (!counts[slot] || !(alike[slot] || lists[slot].data.length)) return;
    const withPositions = alike[slot] === this.mesh.corners.length && counts[slot] >= counts[0];
    return { values, indices: withPositions ? undefined : this.indices(slot) };
  }

  /** Whether the corners from `first` on look cut short: too few, or the last without something that the first has. */
  isCutShort(first: number, least: number): boolean {
    const { data, length } = this.mesh.corners;
    return (
      length - first < least ||
      data[length - 1] < 1 ||
      [UV, NORMAL].map((slot) => this.indices(slot)).some((indices) => indices[first] && !(indices[length - 1] > 0))
    );
  }
}
