import type { Material } from '../../scene/material.js';
import type { Vec3 } from '../../scene/math.js';
import type { ValuesOf } from '../core/attribute-types.js';
import { readColor, toLinear } from '../core/colors.js';
import type { Tag } from '../core/tag.js';
import type { MATERIAL_ATTRIBUTES } from './material-attributes.js';

// The Blinn-Phong exponent and the roughness whose highlights match (Walter and others, 2007).
const roughnessOf = (shininess: number) => (2 / (shininess + 2)) ** 0.25;
const shininessOf = (roughness: number) => 2 / Math.max(roughness, 0.2) ** 4 - 2;

/** What the terms of a material become under the other lit shading. */
function convert({ shading, shininess, roughness }: Material, to: string): Partial<Material> {
  if (shading === 'phong' && to === 'pbr') return { roughness: roughnessOf(shininess), specular: [1, 1, 1] };
  if (shading !== 'phong' && to === 'phong') return { shininess: shininessOf(roughness), specular: [0.06, 0.06, 0.06] };
  return {};
}

/** Reads a tag's material attributes, and gives what applies them to a material. The tag must be in a view. */
export function readRestyler(tag: Tag, values: ValuesOf<typeof MATERIAL_ATTRIBUTES>): (material: Material) => Material {
  const { metallic, roughness, shininess, specular, emissiveIntensity } = values;
  const base = readColor(tag, 'color', values.color);
  const glow = readColor(tag, 'emissive', values.emissive);
  const shine = typeof specular === 'string' ? readColor(tag, 'specular', specular) : undefined;
  const opacity = base && base[3] < 1 ? base[3] * (values.opacity ?? 1) : values.opacity;
  const terms = Object.entries({
    color: base && toLinear(base),
    emissive: glow && toLinear(glow),
    specular: typeof specular === 'number' ? [specular, specular, specular] : shine && toLinear(shine),
    opacity,
    metallic,
    roughness,
    shininess,
  }).filter(([, value]) => value !== undefined);
  const given = Object.fromEntries(terms);
  const chosen = values.shading;

  return (material) => {
    if (!terms.length && chosen === 'auto' && emissiveIntensity === undefined) return material;
    // Terms that only the other shading has would otherwise do nothing.
    const wantsPbr = material.shading === 'phong' && (metallic ?? roughness) !== undefined;
    const wantsPhong = material.shading === 'pbr' && shininess !== undefined && (metallic ?? roughness) === undefined;
    const shading = chosen !== 'auto' ? chosen : wantsPbr ? 'pbr' : material.shading;
    const restyled: Material = { ...material, ...convert(material, shading), shading, ...given };
    if (wantsPhong && shading === 'pbr') restyled.roughness = roughnessOf(shininess);
    if (opacity! < 1) restyled.alphaMode = 'blend';
    // Only the colour map's or the vertices' alpha could still need blending.
    if (opacity === 1 && material.opacity < 1 && !material.maps.color && !material.maps.alpha) {
      restyled.alphaMode = 'opaque';
    }
    if (emissiveIntensity !== undefined) {
      // A file's own strength is multiplied into its colour, and is what this replaces.
      const scale = emissiveIntensity / Math.max(1, ...restyled.emissive);
      restyled.emissive = restyled.emissive.map((channel) => channel * scale) as Vec3;
    }
    return restyled;
  };
}
