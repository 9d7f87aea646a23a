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
/** For posy and negy: the face, a side's row that touches it, and a row clear of that. */
const CAP_ROWS = [
  [2, 0, 2],
  [3, THUMBNAIL_FACE - 1, THUMBNAIL_FACE - 3],
];
/** The mean cosine between the traces and the colours that should have left them. */
const LEAST_AGREEMENT = 0.8;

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
  /** Between two columns of pixels, or rows if `step` is 4, without their ends, into which other cells bleed. */
  const difference = (a: number, b: number, step = stride) => {
    let sum = 0;
    for (let y = 2; y < THUMBNAIL_FACE - 2; y++) {
      for (let i = y * step; i < y * step + 3; i++) sum += Math.abs(thumbnail[a + i] - thumbnail[b + i]);
    }
    return sum / 3 / (THUMBNAIL_FACE - 4);
  };
  const { faces } = cube;

  if (columns * rows > 6) {
    const cells = Array.from({ length: 12 }, (_, cell) => corner(cell % columns, Math.floor(cell / columns)));
    const unused = cells.filter((at) => !faces.some((face) => cornerOf(face) === at));
    /** Whether the cell is all of the one colour that `other` has. */
    const isLike = (at: number, other: number) =>
      [8, 16, 24].every((x) => difference(at + 4 * x, other + 16 + stride) < NOISE / 2);
    // The other two may hold a caption or a logo.
    const blank = unused.find((other) => unused.filter((at) => isLike(at, other)).length > 3);
    if (blank === undefined) return centredLayout(width, height);
    // Some tools put the top and bottom in another column. The front is still between them.
    const shifts = (columns === 4 ? [0, 1, 2, 3] : []).map((shift) =>
      faces.map((face) => ({ ...face, x: ((cellsIn(face.x) + shift) % 4) * cube.faceSize })),
    );
    const filled = shifts.find((order) => !isLike(cornerOf(order[2]), blank) && !isLike(cornerOf(order[3]), blank));
    return { ...cube, faces: filled ?? faces };
  }

  /** Whether the picture changes little more from one face to the next than it does just inside them. */
  const joins = (first: CubeFace, second: CubeFace, across = 4, along = stride) => {
    const [a, b] = [cornerOf(first) + across * (THUMBNAIL_FACE - 2), cornerOf(second) + across];
    const inside = difference(a - 3 * across, a, along) + difference(b, b + 3 * across, along);
    return difference(a, b, along) < inside + NOISE;
  };
  const runsOn = (row: CubeFace[]) => row.slice(1).every((face, i) => joins(row[i], face));
  const closes = (order: CubeFace[]) => runsOn(HORIZON.map((face) => order[face]));
  const orders = [faces, WALK_AROUND.map((place) => faces[place])];
  // Any two parts of a seascape join sideways, so the top and bottom must join the front too.
  const whole = orders.find(
    (order) => closes(order) && joins(order[2], order[4], stride, 4) && joins(order[4], order[3], stride, 4),
  );
  if (!whole && rows === 1 && runsOn(faces)) return centredLayout(width, height);

  /**
   * Faces of flat colour have no picture to run on. But a tool that resampled them leaves a trace of each face's
   * neighbour in its outermost pixels: here, of the top and the bottom along the four sides.
   */
  const bleeds = (order: CubeFace[]) => {
    const rowMean = (face: CubeFace, y: number) =>
      [0, 1, 2].map((channel) => {
        let sum = 0;
        for (let x = 2; x < THUMBNAIL_FACE - 2; x++) sum += thumbnail[cornerOf(face) + y * stride + 4 * x + channel];
        return sum / (THUMBNAIL_FACE - 4);
      });
    let agreement = 0;
    for (const side of HORIZON.slice(1)) {
      for (const [cap, edge, inner] of CAP_ROWS) {
        const inside = rowMean(order[side], inner);
        const trace = rowMean(order[side], edge).map((value, channel) => value - inside[channel]);
        const step = rowMean(order[cap], inner).map((value, channel) => value - inside[channel]);
        const along = trace.reduce((sum, value, channel) => sum + value * step[channel], 0);
        agreement += along / (Math.hypot(...trace) * Math.hypot(...step)) / 8 || 0;
      }
    }
    return agreement > LEAST_AGREEMENT;
  };
  return { ...cube, faces: whole ?? orders.find(closes) ?? orders.find(bleeds) ?? faces };
}
