import { mat4, vec3 } from 'gl-matrix';
import { Camera } from '../../scene/camera.js';
import type { Node } from '../../scene/node.js';
import { METRES, vector } from './attribute-types.js';
import { applyPlacement, PLACEMENT_ATTRIBUTES } from './child.js';

const AUTO = [NaN, NaN, NaN];

/** For a tag that points at something, as a light or a camera does. */
export const AIM_ATTRIBUTES = {
  ...PLACEMENT_ATTRIBUTES,
  /** Where it is, within its parent tag. `auto` suits the content. */
  position: vector(AUTO, { units: METRES, auto: true }),
  /** What it points at, within its parent tag. `auto` is that tag's origin, unless `rotation` turns it from −Z. */
  target: vector(AUTO, { units: METRES, auto: true }),
};

export const isGiven = (point: number[]): boolean => !point.some(Number.isNaN);

const sights = new Camera();
const always = () => true;

/** Places a node, with its −Z toward `target` if that is somewhere else. Gives the distance to it then. */
export function aimNode(
  node: Node,
  values: Parameters<typeof applyPlacement>[1],
  position: number[],
  target: number[],
  up = [0, 1, 0],
): number {
  applyPlacement(node, values, always);
  const distance = vec3.distance(position, target);
  if (distance) {
    vec3.copy(sights.position, position);
    vec3.copy(sights.target, target);
    vec3.copy(sights.up, up);
    sights.update();
    mat4.transpose(node.localMatrix, sights.view);
  }
  for (let axis = 0; axis < 3; axis++) node.localMatrix[12 + axis] = position[axis];
  return distance;
}
