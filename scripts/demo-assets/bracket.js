// Writes demo/assets/bracket.stl: an angle bracket of 60 × 40 × 30 mm with walls of 5 mm, standing on +Z.
import { writeFileSync } from 'node:fs';

/** Anticlockwise in X and Z, from the one corner that sees all the others. */
const OUTLINE = [
  [5, 5],
  [5, 30],
  [0, 30],
  [0, 0],
  [60, 0],
  [60, 5],
];
const at = (corner, y) => [OUTLINE[corner % 6][0], y, OUTLINE[corner % 6][1]];

const ends = [1, 2, 3, 4].flatMap((corner) => [
  [at(0, 0), at(corner, 0), at(corner + 1, 0)],
  [at(0, 40), at(corner + 1, 40), at(corner, 40)],
]);
const sides = OUTLINE.flatMap((_, corner) => [
  [at(corner, 0), at(corner, 40), at(corner + 1, 40)],
  [at(corner, 0), at(corner + 1, 40), at(corner + 1, 0)],
]);
const facets = [...ends, ...sides].map(
  (points) =>
    `facet normal 0 0 0\nouter loop\n${points.map((point) => `vertex ${point.join(' ')}\n`).join('')}endloop\nendfacet\n`,
);
writeFileSync('demo/assets/bracket.stl', `solid Bracket\n${facets.join('')}endsolid Bracket\n`);
