import type { Gpu } from '../../../gl/gpu.js';
import { defineAll } from '../../../gl/program.js';
import type { Material } from '../../../scene/material.js';
import { Surface } from '../surface.js';
import { MaterialMaps } from './maps.js';

/** The terms that `layers.glsl` shades, which is downloaded only for a material that has one. */
const LAYERS = ['clearcoat', 'sheenColor', 'transmission', 'iridescence', 'anisotropy'] as const;

/** Adds a material's maps, and its terms for physically based shading. */
export class DetailedSurface extends Surface {
  readonly #maps: MaterialMaps;
  readonly #flags: string;
  #failedMaps = -1;

  constructor(material: Material) {
    super(material);
    const { shading, ior = 1.5, specular, specularGlossiness } = material;
    const pbr = shading === 'pbr';
    // Fresnel's reflectance head-on. glTF's special index of 0 reflects everything, as this gives.
    const reflectance = pbr && !specularGlossiness ? ((ior - 1) / (ior + 1)) ** 2 : 1;
    const has = (term: (typeof LAYERS)[number]) => pbr && [material[term]].flat().some(Boolean);
    this.layered = LAYERS.some(has);
    this.transmissive = has('transmission');
    Object.assign(this.uniforms, {
      metallic: material.metallic,
      roughness: material.roughness,
      specular: [...specular.map((tint) => tint * reflectance), material.specularStrength ?? 1],
      normalScale: material.normalScale ?? 1,
      occlusionStrength: material.occlusionStrength ?? 1,
    });
    this.#maps = new MaterialMaps(material.maps, this.uniforms);
    this.#flags =
      this.defines +
      defineAll({
        GLOWS: pbr && material.glowsWithoutNormals,
        SPECULAR_GLOSSINESS: specularGlossiness,
        CLEARCOAT: has('clearcoat'),
        SHEEN: has('sheenColor'),
        TRANSMISSION: this.transmissive,
        IRIDESCENCE: has('iridescence'),
        ANISOTROPY: has('anisotropy'),
      });
  }

  /** Gets the textures for this frame, and leaves out of `defines` any that cannot be had. */
  override use(gpu: Gpu): void {
    const failed = this.#maps.use(gpu);
    if (failed !== this.#failedMaps) this.defines = this.#flags + this.#maps.glsl((this.#failedMaps = failed));
  }
}
