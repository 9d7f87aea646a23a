import { show } from './page.js';
import { brightness, pictureOf } from './pixels.js';

/** A white matte floor seen from straight above, four `unit`s across, with +X to the right and +Z down. */
export const showFloor = (children, attributes = '', unit = 1) =>
  show(`<gl-scene paused tone-mapping="none" projection="orthographic" ortho-height="${4 * unit}"
      camera-position="0 ${10 * unit} 0" camera-target="0 0 0" camera-up="0 0 -1" ${attributes}>
    <gl-mesh shape="plane" scale="${40 * unit}" color="white" roughness="1"></gl-mesh>${children}</gl-scene>`);

/** Gives a function from a place on that floor, in `unit`s, to its brightness. Its `color` gives the pixel. */
export async function floorOf(view) {
  const picture = await pictureOf(view);
  const color = (x, z) => picture.within(x / 4 + 0.5, z / 4 + 0.5);
  return Object.assign((x, z) => brightness(color(x, z)), { color, picture });
}
