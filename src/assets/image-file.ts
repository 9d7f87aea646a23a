import { checkImage } from '../formats/image-size.js';
import { failure } from '../scene/problems.js';
import { download, readBytes } from './download.js';

export interface ImageFile {
  name: string;
  blob: Blob;
  isJpeg: boolean;
  /** For SVG, which only an `<img>` can decode. */
  drawing?: HTMLImageElement;
}

export async function downloadImage(url: string, withCredentials: boolean, signal: AbortSignal): Promise<ImageFile> {
  const source = await download(url, { withCredentials, signal });
  const { name, head } = source;
  const bytes = await readBytes(source);
  checkImage(name, bytes);
  const file: ImageFile = { name, blob: new Blob([bytes]), isJpeg: head[0] === 0xff && head[1] === 0xd8 };
  if (/^\s*</.test(new TextDecoder().decode(head))) {
    const crossOrigin = withCredentials ? 'use-credentials' : '';
    const from = (src: string) => decoded(Object.assign(new Image(), { crossOrigin, src }), name);
    // A page's policy may forbid `data:`, while a server may name the wrong type.
    file.drawing = await from(url).catch(async () =>
      from(`data:image/svg+xml,${encodeURIComponent(await file.blob.text())}`),
    );
  }
  return file;
}

/** Resolves when an `<img>` has its pixels, or has been given another address. */
export async function decoded(image: HTMLImageElement, name: string): Promise<HTMLImageElement> {
  // A lazy image that is hidden would never load.
  if (image.loading === 'lazy') image.loading = 'eager';
  await image.decode().catch(() => {
    if (image.complete && !image.naturalWidth) throw failure('network', `The image ${name} could not be loaded.`);
  });
  return image;
}
