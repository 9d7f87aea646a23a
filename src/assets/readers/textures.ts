import type { Companions } from '../../formats/companions.js';
import type { ImageSource } from '../../scene/material.js';
import { asFailure, failure, type Warning } from '../../scene/problems.js';

/** Kinds that modelling tools refer to and browsers do not decode. */
const UNDECODABLE = /\.(tga|dds|tiff?|psd|exr)$/i;

/** Opens a texture by its file name. One that cannot be used gives `undefined`, and a warning that names it. */
export async function openTexture(
  companions: Companions,
  file: string,
  warnings: Warning[],
): Promise<ImageSource | undefined> {
  try {
    if (UNDECODABLE.test(file)) throw failure('unsupported', `Browsers cannot read ${file}: save it as PNG or JPEG.`);
    const { blob } = await companions.open(file, 'path');
    return { name: file.split(/[\\/]/).pop()!, blob };
  } catch (error) {
    const { code, message } = asFailure(error);
    warnings.push({ code, message: `A texture is left out. ${message}` });
  }
}
