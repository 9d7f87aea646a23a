import { png } from './fixtures.js';
import { pictureOf } from './pixels.js';

export const FACE_NAMES = ['posx', 'negx', 'posy', 'negy', 'posz', 'negz'];
export const FACE_COLORS = {
  posx: [255, 0, 0],
  negx: [0, 255, 255],
  posy: [0, 255, 0],
  negy: [255, 0, 255],
  posz: [0, 0, 255],
  negz: [255, 255, 0],
};
export const WHITE = [255, 255, 255];

/** The orbit that looks at each face of a cube, upright. Beyond the top and bottom the camera has tipped from posz. */
export const FACE_ORBITS = {
  posx: '90 90',
  negx: '-90 90',
  posy: '180 180',
  negy: '180 0',
  posz: '180 90',
  negz: '0 90',
};

/** A face is 4 × 4 cells of its colour, but for a white one up and left of its middle, which shows a mirror or a turn. */
export const faceCell = (name, x, y) => (x === 1 && y === 1 ? WHITE : FACE_COLORS[name]);

/**
 * Rows of colours for a sheet of faces. Each row of `grid` names faces, `-` for none, or `~negz` for one upside down.
 */
export function sheetOf(...grid) {
  return grid.flatMap((line) =>
    [0, 1, 2, 3].map((y) =>
      line.split(' ').flatMap((name) =>
        [0, 1, 2, 3].map((x) => {
          if (name === '-') return [0, 0, 0];
          return name[0] === '~' ? faceCell(name.slice(1), 3 - x, 3 - y) : faceCell(name, x, y);
        }),
      ),
    ),
  );
}

export const imageOf = (rows, cell, type) =>
  png(
    rows.map((row) => row.map((color) => `rgb(${color})`)),
    cell,
    type,
  );

export const plainSky = (color) => imageOf([[color, color]]);

export async function pictureToward(view, orbit) {
  view.cameraOrbit = orbit;
  view.jumpCameraToGoal();
  return pictureOf(view);
}
