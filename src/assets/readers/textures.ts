import type { Companions } from '../../formats/companions.js';
import { imageChecker } from '../../formats/image-size.js';
import type { ImageSource } from '../../scene/material.js';
import { asFailure, failure, type Warning } from '../../scene/problems.js';

/** Kinds that modelling tools refer to and browsers do not decode. */
const UNDECODABLE = /\.(tga|dds|tiff?|psd|exr)$/i;

/**
 * Gives a function that opens one model's textures by their file names, each once. One that cannot be used gives
 * `undefined`, and a warning that names it. One that is past a limit rejects.
 */
export function textureOpener(
  warnings: Warning[],
): (companions: Companions, file: string) => Promise<ImageSource | undefined> {
  const check = imageChecker();
  const open = async (companions: Companions, file: string) => {
    try {
      if (UNDECODABLE.test(file)) throw failure('unsupported', `Browsers cannot read ${file}: save it as PNG or JPEG.`);
      const { blob } = await companions.open(file, 'path');
      const name = file.split(/[\\/]/).pop()!;
      check(name, new Uint8Array(await blob.arrayBuffer()));
      return { name, blob };
    } catch (error) {
      const { code, message } = asFailure(error);
      if (code === 'limit') throw error;
      warnings.push({ code, message: `A texture is left out. ${message}` });
    }
  };
  const images = new Map<Companions, Map<string, Promise<ImageSource | undefined>>>();
  return (companions, file) => {
    const opened = images.get(companions) ?? images.set(companions, new Map()).get(companions)!;
    const key = file.replace(/\\+/g, '/').replace(/^\.\//, '');
    return opened.get(key) ?? opened.set(key, open(companions, file)).get(key)!;
  };
}
