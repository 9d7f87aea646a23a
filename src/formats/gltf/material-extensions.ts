import type { MapSlot, Material } from '../../scene/material.js';
import type { Vec3 } from '../../scene/math.js';
import { BLACK, extensionOf, type TextureInfos } from './materials.js';
import type { Terms } from './schema.js';
import { number, numbers } from './values.js';

const WHITE: Vec3 = [1, 1, 1];

/** Adds the terms of a lit material's extensions to `material`, and their textures to `infos`. */
export function extendMaterial(json: Terms, material: Material, infos: TextureInfos): void {
  /** Applies an extension if the material has it. Most name a slot's texture after the slot. */
  const extend = (name: string, slots: MapSlot[], read: (terms: Terms) => Partial<Material>) => {
    const terms = extensionOf(json, name);
    if (!terms) return;
    for (const slot of slots) infos[slot] = terms[`${slot}Texture`];
    Object.assign(material, read(terms));
  };

  extend('ior', [], (terms) => ({ ior: number(terms.ior, 1.5) }));
  extend('specular', [], (terms) => {
    infos.specular = terms.specularColorTexture;
    infos.specularStrength = terms.specularTexture;
    return { specular: numbers(terms.specularColorFactor, WHITE), specularStrength: number(terms.specularFactor, 1) };
  });
  extend('pbrSpecularGlossiness', [], (terms) => {
    infos.specular = terms.specularGlossinessTexture;
    return {
      specularGlossiness: true,
      specular: numbers(terms.specularFactor, WHITE),
      metallic: 0,
      roughness: 1 - number(terms.glossinessFactor, 1),
    };
  });
  extend('clearcoat', ['clearcoat', 'clearcoatRoughness', 'clearcoatNormal'], (terms) => ({
    clearcoat: number(terms.clearcoatFactor, 0),
    clearcoatRoughness: number(terms.clearcoatRoughnessFactor, 0),
    clearcoatNormalScale: number(terms.clearcoatNormalTexture?.scale, 1),
  }));
  extend('sheen', ['sheenColor', 'sheenRoughness'], (terms) => ({
    sheenColor: numbers(terms.sheenColorFactor, BLACK),
    sheenRoughness: number(terms.sheenRoughnessFactor, 0),
  }));
  extend('transmission', ['transmission'], (terms) => ({ transmission: number(terms.transmissionFactor, 0) }));
  extend('volume', ['thickness'], (terms) => ({
    thickness: number(terms.thicknessFactor, 0),
    attenuationColor: numbers(terms.attenuationColor, WHITE),
    attenuationDistance: number(terms.attenuationDistance, 0) || undefined,
  }));
  extend('iridescence', ['iridescence', 'iridescenceThickness'], (terms) => ({
    iridescence: number(terms.iridescenceFactor, 0),
    iridescenceIor: number(terms.iridescenceIor, 1.3),
    iridescenceThickness: [
      number(terms.iridescenceThicknessMinimum, 100),
      number(terms.iridescenceThicknessMaximum, 400),
    ],
  }));
  extend('anisotropy', ['anisotropy'], (terms) => ({
    anisotropy: number(terms.anisotropyStrength, 0),
    anisotropyRotation: number(terms.anisotropyRotation, 0),
  }));
}
