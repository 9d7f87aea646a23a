import kernel from '../formats/environment/environment.kernel.js';
import type { Environment, Panorama } from '../scene/environment.js';
import type { DownloadOptions } from './download.js';
import { runJob } from './jobs.js';
import { readPanorama } from './panorama.js';

const environments = new WeakMap<Panorama, Promise<Environment>>();

async function reduce(panorama: Panorama): Promise<Environment> {
  const pixels =
    panorama.images[0] instanceof Blob
      ? await (await import('./panorama-image.js')).reducedPixels(panorama)
      : { ...panorama, images: panorama.images as Uint16Array[] };
  return (await runJob(kernel, pixels)).environment!;
}

/** The light that a panorama gives, worked out once. */
export function environmentOf(panorama: Panorama): Promise<Environment> {
  if (!environments.has(panorama)) environments.set(panorama, reduce(panorama));
  return environments.get(panorama)!;
}

/** Loads a sky and its light. For Radiance HDR this is quicker than `loadPanorama` and then `environmentOf`. */
export async function loadEnvironment(
  urls: string[],
  options: DownloadOptions = {},
): Promise<{ panorama: Panorama; environment: Environment }> {
  const { panorama, environment } = await readPanorama(urls, options, true);
  options.signal?.throwIfAborted();
  if (environment) environments.set(panorama, Promise.resolve(environment));
  return { panorama, environment: await environmentOf(panorama) };
}
