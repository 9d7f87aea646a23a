import { layoutOfShape } from '../formats/environment/layout.js';
import type { Environment, Panorama } from '../scene/environment.js';
import { asFailure, failure } from '../scene/problems.js';
import { download, readBytes, type DownloadOptions } from './download.js';
import { runJob } from './jobs.js';
import { findLayout, measureImage } from './panorama-image.js';

interface SkyFile {
  url: string;
  name: string;
  image: Blob | Uint16Array;
  width: number;
  height: number;
  environment?: Environment;
  /** Of a file that the browser decodes. */
  bytes?: Uint8Array;
}

/** Formats that skies often come in, and that we do not read. */
const UNSUPPORTED = { OpenEXR: /^v\/1/, KTX: /^.KTX/, DDS: /^DDS / };

async function readFile(url: string, options: DownloadOptions, lit: boolean): Promise<SkyFile> {
  const source = await download(url, options);
  const { name, read } = source;
  const start = new TextDecoder().decode(source.head.subarray(0, 16));
  if (start.startsWith('#?')) {
    const { default: kernel } = await import('../formats/environment/environment.kernel.js');
    const { image, environment } = await runJob(kernel, { name, lit }, { read, signal: options.signal });
    return { ...image!, url, name, image: image!.pixels, environment };
  }
  for (const [format, magic] of Object.entries(UNSUPPORTED)) {
    if (!magic.test(start)) continue;
    throw failure('unsupported', `${name} is in the ${format} format. Save it as Radiance HDR (.hdr), JPEG or PNG.`);
  }
  const bytes = await readBytes(source);
  const image = new Blob([bytes]);
  return { url, name, image, bytes, ...(await measureImage(image, name, bytes)) };
}

/** Makes the `error` event give this face's URL, and not the first one's. */
function blame(url: string, thrown: unknown): never {
  throw Object.assign(asFailure(thrown), { url });
}

function checkFaces(files: SkyFile[]): void {
  const describe = ({ width, height, image }: SkyFile) =>
    `${width} × ${height}${image instanceof Blob ? '' : ' (HDR)'}`;
  const alike = (file: SkyFile) => files.filter((other) => describe(other) === describe(file)).length;
  // The odd one out is at fault, even if it comes first.
  const usual = files.reduce((best, file) => (alike(file) > alike(best) ? file : best));
  const odd = files.find((file) => describe(file) !== describe(usual));
  if (odd) {
    const sizes = `${odd.name} is ${describe(odd)}, but ${usual.name} is ${describe(usual)}`;
    blame(odd.url, failure('format', `${sizes}. A cube's faces must be alike.`));
  }
  if (usual.width !== usual.height) {
    throw failure('format', `${usual.name} is ${describe(usual)}. A cube's faces must be square.`);
  }
}

/**
 * Loads a sky from one URL, or from six: posx, negx, posy, negy, posz and negz. Rejects with a `Failure`.
 * If `lit`, a lone Radiance file is also reduced, in the worker that has just decoded it.
 */
export async function loadPanorama(
  urls: string[],
  options: DownloadOptions = {},
  lit = false,
): Promise<{ panorama: Panorama; environment?: Environment }> {
  const count = urls.length;
  if (count !== 1 && count !== 6) {
    throw failure('format', `A cube needs six faces (posx negx posy negy posz negz), not ${count}.`);
  }
  const files = await Promise.all(
    urls.map((url) => readFile(url, options, lit && count === 1).catch((thrown) => blame(url, thrown))),
  );
  if (count > 1) checkFaces(files);
  const [{ name, image, width, height, environment, bytes }] = files;
  const layout =
    count === 1 && bytes
      ? await findLayout(image as Blob, name, bytes, width, height)
      : layoutOfShape(width, height, count);
  const images = files.map((file) => file.image) as Panorama['images'];
  return { panorama: { images, names: files.map((file) => file.name), width, height, layout }, environment };
}
