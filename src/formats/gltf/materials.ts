import { createMaterial, type MapSlot, type Material } from '../../scene/material.js';
import type { Vec3 } from '../../scene/math.js';
import type { Terms } from './schema.js';
import { number, numbers, text } from './values.js';

const WHITE: Vec3 = [1, 1, 1];
const BLACK: Vec3 = [0, 0, 0];

type TextureInfos = Partial<Record<MapSlot, Terms>>;

/**
 * Converts a material, with the defaults of glTF and of each extension. Its `maps` are left empty: `textures` has the
 * file's reference for each slot that is in use.
 */
export function readMaterial(json: Terms): { material: Material; textures: [MapSlot, Terms][] } {
  const extension = (name: string): Terms | undefined => json.extensions?.[`KHR_materials_${name}`];
  const pbr: Terms = json.pbrMetallicRoughness ?? {};
  const glossy = extension('pbrSpecularGlossiness');
  const [red, green, blue, opacity] = numbers(glossy ? glossy.diffuseFactor : pbr.baseColorFactor, [1, 1, 1, 1]);
  const strength = number(extension('emissive_strength')?.emissiveStrength, 1);
  const alphaMode = text(json.alphaMode).toLowerCase();
  const material = createMaterial({
    name: text(json.name),
    color: [red, green, blue],
    opacity,
    alphaMode: alphaMode === 'mask' || alphaMode === 'blend' ? alphaMode : 'opaque',
    alphaCutoff: number(json.alphaCutoff, 0.5),
    doubleSided: !!json.doubleSided,
    emissive: numbers(json.emissiveFactor, BLACK).map((channel) => channel * strength) as Vec3,
    metallic: number(pbr.metallicFactor, 1),
    roughness: number(pbr.roughnessFactor, 1),
    normalScale: number(json.normalTexture?.scale, 1),
    occlusionStrength: number(json.occlusionTexture?.strength, 1),
  });
  let infos: TextureInfos = {
    color: glossy ? glossy.diffuseTexture : pbr.baseColorTexture,
    metallicRoughness: glossy ? undefined : pbr.metallicRoughnessTexture,
    emissive: json.emissiveTexture,
    normal: json.normalTexture,
    occlusion: json.occlusionTexture,
  };

  /** Applies an extension if the material has it. Most name a slot's texture after the slot. */
  const extend = (name: string, slots: MapSlot[], read: (terms: Terms) => Partial<Material>) => {
    const terms = extension(name);
    if (!terms) return;
    for (const slot of slots) infos[slot] = terms[`${slot}Texture`];
    Object.assign(material, read(terms));
  };

  if (extension('unlit')) {
    material.shading = 'unlit';
    material.emissive = [...BLACK];
    infos = { color: infos.color };
  } else {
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
  return { material, textures: Object.entries(infos).filter(([, info]) => info) as [MapSlot, Terms][] };
}
