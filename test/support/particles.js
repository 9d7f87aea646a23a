import { show } from './page.js';

/** A flat view of 4 m by 4 m about the origin, so a metre is 25 pixels. */
export const FLAT_CAMERA = 'projection="orthographic" ortho-height="4" camera-position="0 0 10" camera-target="0 0 0"';
/** Red squares that stay where they are born. Of two equal attributes, HTML keeps the first. */
export const STILL = 'speed="0" spread="0" shape="square" colors="red" size="4px"';
export const FLAT = `${FLAT_CAMERA} ${STILL}`;

export const flat = (attributes) => show(`<gl-particles ${attributes} ${FLAT}></gl-particles>`);

export const covered = (_red, _green, _blue, alpha) => alpha > 0;
export const isRed = (red, green, _blue, alpha) => red > 200 && green < 50 && alpha > 127;
