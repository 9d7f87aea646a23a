import kernel from '../formats/environment/environment.kernel.js';
import type { Environment, Panorama } from '../scene/environment.js';
import { runJob } from './jobs.js';
import { reducedPixels } from './panorama-image.js';

/** The light that a panorama gives. */
export async function environmentOf(panorama: Panorama): Promise<Environment> {
  const pixels =
    panorama.images[0] instanceof Blob
      ? await reducedPixels(panorama)
      : { ...panorama, images: panorama.images as Uint16Array[] };
  return (await runJob(kernel, pixels)).environment!;
}
