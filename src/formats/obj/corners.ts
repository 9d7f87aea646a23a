import { List } from '../mesh/list.js';
import type { Polygons } from '../mesh/polygons.js';
import { skipSeparator, type Text } from '../mesh/text.js';

/** Out of range in any file. */
const BAD_INDEX = -1;

/** Reads the `v/vt/vn` corners of `f`, `l` and `p` statements. */
export class CornerReader {
  /** For each corner, or 0. They stay empty in a file that uses none. */
  uvIndices = new List(new Int32Array(0));
  normalIndices = new List(new Int32Array(0));
  /** How many `v`, `vt` and `vn` there have been, which is what negative indices count back from. */
  counts = new Int32Array(3);

  constructor(
    private text: Text,
    private mesh: Polygons,
  ) {}

  read(): void {
    const { text, counts, uvIndices, normalIndices } = this;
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
      for (let slot = 0; ; slot++) {
        const negative = code === 45;
        if (negative || code === 43) code = bytes[++at];
        const start = at;
        let index = 0;
        for (; code >= 48 && code <= 57; code = bytes[++at]) index = (index * 10 + code - 48) | 0;
        if (at - start > 9) index = BAD_INDEX;
        else if (negative) index = index && index <= counts[slot] ? counts[slot] + 1 - index : BAD_INDEX;
        if (slot === 0) corners.reserve(corner + 1)[corner] = index;
        else if (index) (slot === 1 ? uvIndices : normalIndices).reserve(corner + 1)[corner] = index;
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

  /** Whether the corners from `first` on look cut short: too few, or the last without something that the first has. */
  isCutShort(first: number, least: number): boolean {
    const { data, length } = this.mesh.corners;
    return (
      length - first < least ||
      data[length - 1] < 1 ||
      [this.uvIndices.data, this.normalIndices.data].some((indices) => indices[first] && !(indices[length - 1] > 0))
    );
  }
}
