import { DEGREES, METRES, text, vector } from '../core/attribute-types.js';
import { PLACEMENT_ATTRIBUTES } from '../core/child.js';
import { link } from '../core/link-type.js';
import { angleOfView, orbit } from '../view/attributes.js';

export const HOTSPOT_ATTRIBUTES = {
  ...PLACEMENT_ATTRIBUTES,
  /** In a panorama, in place of a position: yaw and pitch from the image's centre. Right and up are positive. */
  direction: vector(undefined, { units: DEGREES }, [2]),
  /** The part that it moves with. `position` is then where it is while the model is at rest, or else the part's middle. */
  follow: text(),
  /** On a click, the camera flies to this orbit. Terms that are `auto` stay as they are. */
  cameraOrbit: orbit(''),
  /** On a click, the camera turns to this point. */
  cameraTarget: vector(undefined, { units: METRES }),
  /** On a click, the camera flies to this point. */
  cameraPosition: vector(undefined, { units: METRES }),
  /** On a click, the camera takes this field of view. */
  fieldOfView: angleOfView(),
  /** A page to open on a click, or the `#id` of a `<gl-skybox>` to go to. It cannot run script. */
  href: link(),
  /** Where that page opens, as for a link. */
  target: text(),
};
