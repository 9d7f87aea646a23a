import { CLAMP_TO_EDGE, MIRRORED_REPEAT, REPEAT, type ImageSource, type TextureMap } from '../../scene/material.js';
import { imageChecker } from '../image-size.js';
import type { GltfFile } from './file.js';
import type { Terms } from './schema.js';
import { item, memoized, number, numbers, text } from './values.js';

/** WebGL's constants for each of a sampler's terms. */
const FILTERS = [9728, 9729];
const WRAPS = [REPEAT, CLAMP_TO_EDGE, MIRRORED_REPEAT];
const SAMPLER_TERMS = {
  magFilter: FILTERS,
  minFilter: [...FILTERS, 9984, 9985, 9986, 9987],
  wrapS: WRAPS,
  wrapT: WRAPS,
};

export const uvSetOf = (info: Terms): number => info.extensions?.KHR_texture_transform?.texCoord ?? info.texCoord ?? 0;

/** Translation · rotation · scale. The rotation is counter-clockwise in an image, whose `v` points down. */
function readTransform(terms: Terms): number[] {
  const [width, height] = numbers(terms.scale, [1, 1]);
  const angle = number(terms.rotation, 0);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [cos * width, -sin * width, sin * height, cos * height, ...numbers(terms.offset, [0, 0])];
}

/** Gives a function that reads a material's reference to a texture, and fetches each image once. */
export function openTextures(file: GltfFile): (info: Terms) => Promise<TextureMap> {
  const { json, host } = file;
  const checkImage = imageChecker();
  const readImage = memoized(async (index: number): Promise<ImageSource> => {
    const { uri, name, bufferView, mimeType } = item(json.images, index, 'image');
    const bytes = await (uri ? file.companion(uri) : file.view(bufferView!));
    const label = text((uri && !uri.startsWith('data:') ? uri : name) || `image ${index}`);
    checkImage(label, bytes);
    // A blob is a copy, and many images may name the same bytes.
    file.claim(bytes.length);
    return { name: label, blob: new Blob([bytes as Uint8Array<ArrayBuffer>], { type: mimeType }) };
  });

  const decodes = memoized(async (index: number) => {
    try {
      const { blob } = await readImage(index);
      await host.tryImage?.(blob);
      return true;
    } catch {
      return false;
    }
  });

  return async (info) => {
    const { extensions, source, sampler } = item(json.textures, info.index, 'texture');
    const basis = extensions?.KHR_texture_basisu?.source;
    const choices = [
      extensions?.EXT_texture_webp?.source,
      extensions?.EXT_texture_avif?.source,
      basis ?? source,
    ].filter((index) => index != null);
    while (choices.length > 1 && !(await decodes(choices[0]))) choices.shift();
    const [index] = choices;
    const image = await readImage(index);
    if (index === basis || json.images![index].mimeType === 'image/ktx2') {
      // Bound, since a closure would keep the whole file alive.
      image.transcode = host.ktx2.bind(null, image.blob);
    }
    const transform = info.extensions?.KHR_texture_transform;
    const map: TextureMap = { image, transform: transform && readTransform(transform) };
    for (const [term, allowed] of Object.entries(SAMPLER_TERMS)) {
      const value = json.samplers?.[sampler!]?.[term];
      if (allowed.includes(value!)) map[term as keyof typeof SAMPLER_TERMS] = value;
    }
    return map;
  };
}
