import { color, keyword, number, parseNumber, type AttributeType } from '../core/attribute-types.js';

const share = () => number(undefined, { min: 0, max: 1 });

export const MATERIAL_ATTRIBUTES = {
  /** `auto` is Blinn-Phong for a classic MTL and PBR otherwise. `unlit` puts exactly the given colour on screen. */
  shading: keyword(['auto', 'pbr', 'phong', 'unlit', 'normals']),
  /** Replaces the material's colour. A texture still multiplies it. */
  color: color(),
  /** Replaces the material's opacity. */
  opacity: share(),
  /** In PBR: 0 for paint or plastic, 1 for bare metal. */
  metallic: share(),
  /** In PBR: 0 for a mirror, 1 for chalk. */
  roughness: share(),
  /** In Blinn-Phong: the higher, the smaller the highlight. */
  shininess: number(undefined, { min: 0 }),
  /** The colour of highlights, or a grey from 0 to 1. */
  specular: {
    form: 'a CSS colour, or a number from 0 to 1',
    fallback: '',
    parse: (value) => parseNumber(value, { min: 0, max: 1 }) ?? color().parse(value),
  } as AttributeType<string | number>,
  /** The colour of the light that it gives off. */
  emissive: color(),
  /** Multiplies that light. */
  emissiveIntensity: number(undefined, { min: 0 }),
};

export const MATERIAL_NAMES = Object.keys(MATERIAL_ATTRIBUTES);
