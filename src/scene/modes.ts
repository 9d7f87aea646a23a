import type { Geometry } from './geometry.js';

/** Which of the given corners is corner `c` of primitive `i`, out of `n` corners. */
type CornerOf = (i: number, c: number, n: number) => number;

/**
 * For each of WebGL's modes, by the number that glTF gives it too: what it draws and, unless it is a list, how many fewer primitives than corners it has,
 * and their corners (glTF 2.0, 3.7.2.1).
 */
export const MODES: [Geometry['mode'], number?, CornerOf?][] = [
  ['points'],
  ['lines'],
  ['lines', 0, (i, c, n) => (i + c) % n],
  ['lines', 1, (i, c) => i + c],
  ['triangles'],
  ['triangles', 2, (i, c) => i + (c && i % 2 ? 3 - c : c)],
  ['triangles', 2, (i, c) => (c < 2 ? i + c + 1 : 0)],
];
