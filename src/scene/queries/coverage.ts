import { clamp } from '../math.js';
import { CLAMP_TO_EDGE, MIRRORED_REPEAT, type TextureMap } from '../material.js';
import type { Mesh } from '../mesh.js';
import { interpolate } from './mesh-hit.js';
import type { Contact } from './ray-query.js';

/** A map, with a small copy of its image's opacity: a byte for each texel, from the top left. */
export interface AlphaMask {
  map: TextureMap;
  width: number;
  height: number;
  alphas: Uint8Array;
}

/** A blended surface that is fainter than this changes no 8-bit pixel. */
const FAINTEST_ALPHA = 0.5 / 255;

function texelAt(coordinate: number, size: number, wrap?: number): number {
  if (wrap === MIRRORED_REPEAT) coordinate = Math.abs(coordinate - 2 * Math.round(coordinate / 2));
  else if (wrap !== CLAMP_TO_EDGE) coordinate -= Math.floor(coordinate);
  return clamp(Math.floor(coordinate * size), 0, size - 1);
}

/** Whether a mesh's cut and its material leave anything to see at a contact. */
export function covers(mesh: Mesh, contact: Contact, masks: AlphaMask[]): boolean {
  const { alphaMode, alphaCutoff = 0.5, opacity } = mesh.material;
  if (mesh.cut && mesh.cut.distanceTo(contact.place) > 0) return false;
  if (alphaMode === 'opaque') return true;
  const { color, uv, uv1 = uv } = mesh.geometry.attributes;
  let alpha = opacity * (color?.size === 4 ? interpolate(mesh, color, contact)[3] : 1);
  for (const { map, width, height, alphas } of masks) {
    const set = map.uvSet ? uv1 : uv;
    const [u, v] = set ? interpolate(mesh, set, contact) : [0, 0];
    const [a, b, c, d, e, f] = map.transform ?? [1, 0, 0, 1, 0, 0];
    const column = texelAt(a * u + c * v + e, width, map.wrapS);
    alpha *= alphas[texelAt(b * u + d * v + f, height, map.wrapT) * width + column] / 255;
  }
  return alpha >= (alphaMode === 'mask' ? alphaCutoff : FAINTEST_ALPHA);
}
