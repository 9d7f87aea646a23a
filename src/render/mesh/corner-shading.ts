// Seen from afar, a flat face has one normal and nearly one direction to the eye, so under distant light its colour is a
// gentle slope. Shading its corners then gives the same picture as shading its pixels, of which a GPU runs four for each
// one that a triangle so much as touches.
import type { Batch } from '../../scene/batch.js';
import type { Material } from '../../scene/material.js';
import type { Frame } from '../frame.js';
import { FrameShader } from '../shader.js';
import output from '../shaders/output.glsl';
import fragment from './corner.frag.glsl';
import noPixels from './no-pixels.glsl';
import varyings from './varyings.glsl';

/** A member may span this share of the width of its material's highlights. */
const MOST_OF_HIGHLIGHT = 0.25;

/** The widest angle, in radians, that a face of this material may span. 0 where shading varies across any face. */
function evenAngle({ shading, roughness, shininess, maps, doubleSided }: Material): number {
  if (doubleSided || maps.color || (shading !== 'pbr' && shading !== 'phong')) return 0;
  return MOST_OF_HIGHLIGHT * (shading === 'pbr' ? roughness ** 2 : Math.sqrt(2 / (shininess + 2)));
}

export function isEvenlyLit({ world, camera }: Frame, { bounds, largest }: Batch, material: Material): boolean {
  const angle = evenAngle(material);
  if (!angle || (!camera.orthographic && largest > angle * camera.depthOf(bounds, -1))) return false;
  for (const { light, visible } of world.lights) {
    if (visible && (light.shadow || light.type === 'point' || light.type === 'spot')) return false;
  }
  return true;
}

const shaders = new WeakMap<FrameShader, FrameShader>();

/** Runs a mesh's fragment shader at the end of its vertex shader. Fog and bloom are still taken for each pixel. */
export function atCorners(shader: FrameShader): FrameShader {
  if (!shaders.has(shader)) {
    const vertex = `#define main placeCorner
${shader.vertex}#undef main
#undef FOG
#define main shadeCorner
${noPixels}${output}${shader.fragment.replace(varyings, '')}#undef main
out vec3 vLight;void main(){placeCorner();shadeCorner();vColor=fragment;vLight=lastLight;}`;
    shaders.set(shader, new FrameShader(shader.defines, vertex, fragment));
  }
  return shaders.get(shader)!;
}
