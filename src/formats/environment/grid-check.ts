// A shape does not settle a layout: a photograph may be 4:3 or 6:1 too, and strips come in two orders.
import type { CubeFace, PanoramaLayout } from '../../scene/environment.js';
import { centredLayout } from './layout.js';

/** The edge of a face in the thumbnail, in pixels. */
export const THUMBNAIL_FACE = 32;
/** In levels of 255: the mean difference that compression makes. */
const NOISE = 4;
/** The faces that lie side by side around the horizon: posz, posx, negz, negx, and posz again. */
const HORIZON = [4, 0, 5, 1, 4];
/** For each face, its place in a strip that runs front, right, back, left, up, down. */
const WALK_AROUND = [1, 3, 4, 5, 0, 2];

/** The layout that the pixels bear out, given the cube that the shape suggests and an RGBA thumbnail of the image. */
export function checkGrid(
  cube: PanoramaLayout & { kind: 'cube' },
  width: number,
  height: number,
  thumbnail: ArrayLike<number>,
): PanoramaLayout {
  const cellsIn = (pixels: number) => Math.round(pixels / cube.faceSize);
  const [columns, rows] = [cellsIn(width), cellsIn(height)];
  const stride = 4 * columns * THUMBNAIL_FACE;
  const corner = (column: number, row: number) => THUMBNAIL_FACE * (4 * column + row * stride);
  const cornerOf = ({ x, y }: CubeFace) => corner(cellsIn(x), cellsIn(y));
  /** Between two columns of pixels, without their ends, into which the neighbouring cells bleed. */
  const difference = (a: number, b: number) => {
    let sum = 0;
    for (let y = 2; y < THUMBNAIL_FACE - 2; y++) {
      for (let i = y * stride; i < y * stride + 3; i++) sum += Math.abs(thumbnail[a + i] - thumbnail[b + i]);
    }
    return sum / 3 / (THUMBNAIL_FACE - 4);
  };
  const { faces } = cube;

  if (columns * rows > 6) {
    const used = faces.map(cornerOf);
    const blank = Array.from({ length: 12 }, (_, cell) => corner(cell % columns, Math.floor(cell / columns))).filter(
      // A blank cell is the same when moved sideways, and when moved down.
      (at) =>
        !used.includes(at) &&
        [8, 16, 24].every(
          (x) => difference(at + 16, at + 4 * x) + difference(at + 4 * x, at + 4 * x + stride) < NOISE / 2,
        ),
    );
    // The others may hold a caption or a logo.
    return blank.length > 3 ? cube : centredLayout(width, height);
  }

  /** Whether the picture changes little more from each face to the next than it does just inside them. */
  const runsOn = (row: CubeFace[]) =>
    row.slice(1).every((face, i) => {
      const [left, right] = [cornerOf(row[i]) + 4 * (THUMBNAIL_FACE - 2), cornerOf(face) + 4];
      return difference(left, right) < difference(left - 12, left) + difference(right, right + 12) + NOISE;
    });
  const closes = (order: CubeFace[]) => runsOn(HORIZON.map((face) => order[face]));
  if (closes(faces)) return cube;
  if (rows === 1 && runsOn(faces)) return centredLayout(width, height);
  const walked = WALK_AROUND.map((place) => faces[place]);
  return closes(walked) ? { ...cube, faces: walked } : cube;
}
