/** How many copies of a position are searched for a match. Past that a corner gets its own, which keeps time linear. */
const MOST_COPIES = 8;

/** Makes vertices of the corners of one primitive after another. */
export class Welder {
  /** For each of the present primitive's `count` vertices, the corner that it was made from. */
  readonly sources: Int32Array;
  count = 0;
  // Vertices are numbered through all primitives, so that `newest` never needs clearing: those of earlier primitives
  // are below `first`. The other two arrays are indexed from `first`.
  private first = 1;
  private newest: Int32Array;
  private older: Int32Array;

  /** `corners` has each corner's position. */
  constructor(
    private corners: Int32Array,
    positionCount: number,
    mostCorners: number,
  ) {
    this.newest = new Int32Array(positionCount);
    this.older = new Int32Array(mostCorners);
    this.sources = new Int32Array(mostCorners);
  }

  startPrimitive(): void {
    this.first += this.count;
    this.count = 0;
  }

  /** Replaces corners by vertices: the same one where they agree in position and in each of `channels`. */
  weld(indices: Uint32Array, channels: Int32Array[], from: number, to: number): void {
    const { corners, sources, first, newest, older } = this;
    const [a, b = a, c = a] = channels;
    let { count } = this;
    for (let i = from; i < to; i++) {
      const corner = indices[i];
      const position = corners[corner];
      const latest = newest[position] - first;
      let vertex = latest;
      for (let tries = MOST_COPIES; a && vertex >= 0; vertex = --tries ? older[vertex] : -1) {
        const source = sources[vertex];
        if (a[source] === a[corner] && b[source] === b[corner] && c[source] === c[corner]) break;
      }
      if (vertex < 0) {
        vertex = count++;
        if (a) older[vertex] = latest;
        sources[vertex] = corner;
        newest[position] = first + vertex;
      }
      indices[i] = vertex;
    }
    this.count = count;
  }

  /** Writes some vertices' `size` values, which `lookup` indexes for each corner. */
  copy(values: Float32Array, lookup: Int32Array, size: number, out: Float32Array, from: number, to: number): void {
    const { sources } = this;
    for (let vertex = from, at = from * size; vertex < to; vertex++) {
      const source = lookup[sources[vertex]] * size;
      for (let i = 0; i < size; i++) out[at++] = values[source + i];
    }
  }
}
