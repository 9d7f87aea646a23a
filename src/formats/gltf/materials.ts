import { createMaterial, type MapSlot, type Material } from '../../scene/material.js';
import type { Vec3 } from '../../scene/math.js';
import type { Extras } from './file.js';
import type { Terms } from './schema.js';
import { number, numbers, text } from './values.js';

export const BLACK: Vec3 = [0, 0, 0];

export type TextureInfos = Partial<Record<MapSlot, Terms>>;

export const extensionOf = (json: Terms, name: string): Terms | undefined => json.extensions?.[`KHR_materials_${name}`];

/**
 * Converts a material, with the defaults of glTF and of each extension. Its `maps` are left empty: `textures` has the
 * file's reference for each slot that is in use.
 */
export function readMaterial(json: Terms, extras?: Extras): { material: Material; textures: [MapSlot, Terms][] } {
  const pbr: Terms = json.pbrMetallicRoughness ?? {};
  const glossy = extensionOf(json, 'pbrSpecularGlossiness');
  const [red, green, blue, opacity] = numbers(glossy ? glossy.diffuseFactor : pbr.baseColorFactor, [1, 1, 1, 1]);
  const strength = number(extensionOf(json, 'emissive_strength')?.emissiveStrength, 1);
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
    glowsWithoutNormals: true,
    occlusionStrength: number(json.occlusionTexture?.strength, 1),
  });
  let infos: TextureInfos = {
    color: glossy ? glossy.diffuseTexture : pbr.baseColorTexture,
    metallicRoughness: glossy ? undefined : pbr.metallicRoughnessTexture,
    emissive: json.emissiveTexture,
    normal: json.normalTexture,
    occlusion: json.occlusionTexture,
  };

  if (extensionOf(json, 'unlit')) {
    material.shading = 'unlit';
    material.emissive = [...BLACK];
    infos = { color: infos.color };
  } else {
    extras?.extendMaterial(json, material, infos);
  }
  return { material, textures: Object.entries(infos).filter(([, info]) => info) as [MapSlot, Terms][] };
}
