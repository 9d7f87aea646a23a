import type { Uniforms } from '../../../gl/draw.js';
import type { Gpu } from '../../../gl/gpu.js';
import { samplerFor, type Sampler, type Texture } from '../../../gl/texture.js';
import { REPEAT, type ImageSource, type MapSlot, type Material } from '../../../scene/material.js';
import { colorTexture, dataTexture, type LiveImage } from '../../image-texture.js';

const COLOR_SLOTS = ['color', 'emissive', 'specular', 'sheenColor'];
/** Of the 16 that every device has, the rest are for light, shadows, refraction, joints and morphs. */
const MOST_SAMPLERS = 11;
const TRILINEAR = 0x2703;
const LINEAR = 0x2601;
const NEAREST_MIPMAP_LINEAR = 0x2702;
/** Samples along a slanted surface, which keep its texture sharp. */
const ANISOTROPY = 4;

/** One sampler of a material's shader. Slots that read an image in the same way share one. */
interface Binding {
  name: string;
  image: ImageSource & Partial<LiveImage>;
  srgb: boolean;
  settings: string;
  /** The GLSL of its coordinates, with the transform's values to tell bindings apart. */
  uv: string;
  transform?: number[];
  slots: string[];
  texture?: Texture;
  sampler?: Sampler;
}

const constantCase = (name: string) => name.replace(/[A-Z]/g, '_$&').toUpperCase();

/** A material's images, as textures and as the GLSL that reads them. */
export class MaterialMaps {
  readonly #bindings: Binding[];

  constructor(maps: Material['maps'], uniforms: Uniforms) {
    const byUse = new Map<string, Binding>();
    const images: ImageSource[] = [];
    for (const slot of Object.keys(maps) as MapSlot[]) {
      const map = maps[slot];
      // The colour map's own alpha counts already.
      if (!map || (slot === 'alpha' && map.image === maps.color?.image)) continue;
      const { image, transform, wrapS = REPEAT, wrapT = REPEAT, minFilter = TRILINEAR, magFilter = LINEAR } = map;
      const srgb = COLOR_SLOTS.includes(slot);
      const smooth = minFilter >= NEAREST_MIPMAP_LINEAR && magFilter === LINEAR;
      const settings = [wrapS, wrapT, minFilter, magFilter, smooth ? ANISOTROPY : 1].join();
      const uv = map.uvSet ? 'vUv1' : 'vUv';
      images.push(image);
      const use = [images.indexOf(image), srgb, settings, uv, transform].join();
      if (!byUse.has(use) && byUse.size < MOST_SAMPLERS) {
        const binding: Binding = { name: `${slot}Map`, image, srgb, settings, uv, transform, slots: [] };
        byUse.set(use, binding);
        uniforms[binding.name] = binding as Binding & { texture: Texture };
        uniforms[`${binding.name}Transform`] = transform;
      }
      byUse.get(use)?.slots.push(constantCase(slot));
    }
    this.#bindings = [...byUse.values()];
  }

  /** Gets the textures for this frame. Gives a bit for each one whose image has turned out to be unreadable. */
  use(gpu: Gpu): number {
    const bindings = this.#bindings;
    let failed = 0;
    for (let i = 0; i < bindings.length; i++) {
      const binding = bindings[i];
      const getter = binding.srgb ? colorTexture : dataTexture;
      binding.texture = binding.image.texture?.(gpu) ?? getter(gpu, binding.image);
      binding.sampler = samplerFor(gpu, binding.settings);
      if (!binding.texture && getter.failed(gpu, binding.image)) failed |= 1 << i;
    }
    return failed;
  }

  /** For each slot, `X_MAP` reads it, `X_UV` is where, and `X_SAMPLER` from what. */
  glsl(failed: number): string {
    let glsl = '';
    this.#bindings.forEach(({ name, uv, transform, slots }, index) => {
      if (failed & (1 << index)) return;
      glsl += `#define ${uv === 'vUv' ? 'UV' : 'UV1'}\nuniform sampler2D ${name};\n`;
      if (transform) glsl += `uniform mat3x2 ${name}Transform;\n`;
      const at = transform ? `(${name}Transform*vec3(${uv},1))` : uv;
      for (const slot of slots) {
        glsl += `#define ${slot}_UV ${at}\n#define ${slot}_SAMPLER ${name}\n#define ${slot}_MAP texture(${name},${at})\n`;
      }
    });
    return glsl;
  }
}
