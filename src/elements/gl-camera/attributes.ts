import { AIM_ATTRIBUTES } from '../core/aim.js';
import { vector, type ValuesOf } from '../core/attribute-types.js';
import { VIEW_ATTRIBUTES } from '../view/attributes.js';

/** Every device can draw a picture this large. */
const MOST_PIXELS = 2048;

export const CAMERA_ATTRIBUTES = {
  ...AIM_ATTRIBUTES,
  /** The direction that is up in the picture. Looking straight along it, −Z is. */
  up: vector([0, 1, 0]),
  /** Whether far things look smaller. */
  projection: VIEW_ATTRIBUTES.projection,
  /** The angle seen from top to bottom. `auto` is 50°. */
  fieldOfView: VIEW_ATTRIBUTES.fieldOfView,
  /** The height that an orthographic camera sees. `auto` takes in all the content. */
  orthoHeight: VIEW_ATTRIBUTES.orthoHeight,
  /** Nothing nearer is drawn. May be 0 in orthographic. */
  near: VIEW_ATTRIBUTES.near,
  /** Nothing farther is drawn. */
  far: VIEW_ATTRIBUTES.far,
  /** Width and height, or one number for both: of the texture in pixels (512), or of the box in CSS pixels (160). */
  resolution: vector(undefined, { units: { px: 1 }, min: 1, max: MOST_PIXELS }, [1, 2]),
};

export type CameraValues = ValuesOf<typeof CAMERA_ATTRIBUTES>;
