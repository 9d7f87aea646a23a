import type { PanoramaLayout } from '../../scene/environment.js';

/** The cell of each face, in WebGL's order, counted along the rows of a grid with these columns and rows. */
const GRIDS: [columns: number, rows: number, cells: number[]][] = [
  [4, 3, [6, 4, 1, 9, 5, 7]],
  [3, 4, [5, 3, 1, 7, 4, 10]],
  [6, 1, [0, 1, 2, 3, 4, 5]],
  [1, 6, [0, 1, 2, 3, 4, 5]],
];
/** An image this close to 2:1 was meant to cover the sphere, and a sliver of a gap would show as a seam. */
const WHOLE_FRACTION = 0.99;

/** Centred on the horizon, and as large as it can be unstretched. */
export function centredLayout(width: number, height: number): PanoramaLayout {
  const [across, down] = [width / height / 2, (2 * height) / width].map((part) => (part > WHOLE_FRACTION ? 1 : part));
  return { kind: 'equirectangular', coverage: [(1 - across) / 2, (1 - down) / 2, across, down] };
}

/** What `count` images of this size most likely are. */
export function layoutOfShape(width: number, height: number, count: number): PanoramaLayout {
  if (count > 1) {
    const faces = Array.from({ length: count }, (_, image) => ({ image, x: 0, y: 0, turned: false }));
    return { kind: 'cube', faceSize: width, faces };
  }
  for (const [columns, rows, cells] of GRIDS) {
    const faceSize = width / columns;
    // A scaled copy has its height rounded.
    if (Math.abs(faceSize * rows - height) > Math.max(1, rows / columns) / 2 || faceSize < 1) continue;
    const faces = cells.map((cell, face) => ({
      image: 0,
      x: (cell % columns) * faceSize,
      y: (Math.floor(cell / columns) * height) / rows,
      turned: rows === 4 && face === 5,
    }));
    return { kind: 'cube', faceSize, faces };
  }
  return centredLayout(width, height);
}

/** The edge of the specular cube that keeps about as much detail as the panorama has. */
export function cubeSizeFor(layout: PanoramaLayout, width: number): number {
  const faceSize = layout.kind === 'cube' ? layout.faceSize : width / layout.coverage[2] / 4;
  return 2 ** Math.min(Math.max(Math.round(Math.log2(faceSize)), 6), 8);
}
