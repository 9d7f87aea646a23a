import { List } from '../mesh/list.js';
import { isUsable } from '../mesh/positions.js';

const CACHE_BITS = 18;
/** A vertex plus 1 for each hash. Entries are only guesses, which are checked, so every solid shares the one table. */
const cache = new Int32Array(1 << CACHE_BITS);
const floats = new Float32Array(3);
const bits = new Int32Array(floats.buffer);

/**
 * Collects an STL's loose triangles into an indexed mesh, which the GPU draws with about a sixth of the vertex work.
 * Equal corners are found through a cache that forgets on a collision: that costs a few more vertices, never a search.
 */
export class Solid {
  positions = new List(new Float64Array(0));
  /** For each vertex, its facet's attribute word, once any is not 0. */
  words = new List(new Int32Array(0));
  indices = new List(new Int32Array(0));
  /** Pairs of a triangle and the file's number for it, wherever those numbers do not count on. */
  jumps: number[] = [];
  private nextFace = -1;

  /** Adds the triangle of the nine numbers from `points[at]`. False if they are not all usable. */
  add(points: Float64Array, at: number, word: number, face: number): boolean {
    for (let i = at; i < at + 9; i += 3) if (!isUsable(points[i], points[i + 1], points[i + 2])) return false;
    const { positions, words, indices } = this;
    if (face !== this.nextFace) this.jumps.push(indices.length / 3, face);
    this.nextFace = face + 1;
    const data = positions.reserve(positions.length + 9);
    const out = indices.reserve(indices.length + 3);
    const wordData = word || words.data.length ? words.reserve(positions.length / 3 + 3) : undefined;
    for (let i = at; i < at + 9; i += 3) {
      const x = (floats[0] = points[i]);
      const y = (floats[1] = points[i + 1]);
      const z = (floats[2] = points[i + 2]);
      const slot = mix(mix(mix(mix(word) ^ bits[0]) ^ bits[1]) ^ bits[2]) >>> (32 - CACHE_BITS);
      let vertex = cache[slot] - 1;
      const known = vertex * 3;
      const isKnown =
        known >= 0 &&
        known < positions.length &&
        data[known] === x &&
        data[known + 1] === y &&
        data[known + 2] === z &&
        (!wordData || wordData[vertex] === word);
      if (!isKnown) {
        vertex = (positions.length / 3) | 0;
        cache[slot] = vertex + 1;
        data[positions.length++] = x;
        data[positions.length++] = y;
        data[positions.length++] = z;
        if (wordData) wordData[vertex] = word;
      }
      out[indices.length++] = vertex;
    }
    return true;
  }
}

/** Multiplies by 2³² ÷ the golden ratio (Knuth), after folding down the high bits, where round floats differ. */
const mix = (value: number): number => Math.imul(value ^ (value >>> 15), 0x9e3779b1);
