// Panoramas in the formats that the browser decodes.
import { checkGrid, THUMBNAIL_FACE } from '../formats/environment/grid-check.js';
import { imageSize, taggedLayout } from '../formats/environment/image-header.js';
import { cubeSizeFor, layoutOfShape } from '../formats/environment/layout.js';
import type { PanoramaPixels } from '../formats/environment/unwrap.js';
import { checkImage } from '../formats/image-size.js';
import type { Panorama, PanoramaLayout } from '../scene/environment.js';
import { failure } from '../scene/problems.js';
import { runJob } from './jobs.js';
import shrink from './shrink.kernel.js';

/** Metadata lies this near to the start of a file or, in a WebP, to its end. */
const METADATA_BYTES = 1 << 18;

/** Decodes an image off the main thread. Rejects with a `Failure` that names the file. */
export const decodeImage = (blob: Blob, name: string, options: ImageBitmapOptions = {}): Promise<ImageBitmap> =>
  runJob(shrink, [blob, options], { small: !options.resizeWidth }).catch((error) => {
    if (error.code === 'limit') throw error;
    throw failure(
      'format',
      `${name} is damaged, or is not an image that this browser reads. Use JPEG, PNG, WebP or Radiance HDR.`,
    );
  });

/** sRGB bytes. The canvas is never larger than this, since phones blank large ones. */
async function readPixels(blob: Blob, name: string, width: number, height: number): Promise<Uint8ClampedArray> {
  const bitmap = await decodeImage(blob, name, { resizeWidth: width, resizeHeight: height, resizeQuality: 'medium' });
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height).data;
}

export async function measureImage(
  blob: Blob,
  name: string,
  bytes: Uint8Array,
): Promise<{ width: number; height: number }> {
  checkImage(name, bytes);
  const size = imageSize(bytes.slice(0, METADATA_BYTES).buffer);
  if (size?.[0] && size[1]) return { width: size[0], height: size[1] };
  const bitmap = await decodeImage(blob, name);
  const { width, height } = bitmap;
  bitmap.close();
  return { width, height };
}

/** The layout of a panorama that is one image. */
export async function findLayout(
  blob: Blob,
  name: string,
  bytes: Uint8Array,
  width: number,
  height: number,
): Promise<PanoramaLayout> {
  const ends = [bytes.subarray(0, METADATA_BYTES), bytes.subarray(-METADATA_BYTES / 4)];
  const xmp = ends.map((end) => new TextDecoder('latin1').decode(end)).join('');
  const layout = taggedLayout(xmp, width / height) ?? layoutOfShape(width, height, 1);
  if (layout.kind !== 'cube') return layout;
  const [across, down] = [width, height].map((pixels) => Math.round(pixels / layout.faceSize) * THUMBNAIL_FACE);
  return checkGrid(layout, width, height, await readPixels(blob, name, across, down));
}

/** The panorama's pixels, at about the size that its light needs. */
export async function reducedPixels({ images, names, width, height, layout }: Panorama): Promise<PanoramaPixels> {
  const size = cubeSizeFor(layout, width);
  const scale = layout.kind === 'cube' ? size / layout.faceSize : (4 * size * layout.coverage[2]) / width;
  if (layout.kind === 'cube') {
    const snap = (pixels: number) => Math.round((pixels * scale) / size) * size;
    const faces = layout.faces.map((face) => ({ ...face, x: snap(face.x), y: snap(face.y) }));
    [width, height, layout] = [snap(width), snap(height), { kind: 'cube', faceSize: size, faces }];
  } else {
    [width, height] = [width, height].map((pixels) => Math.ceil(pixels * scale));
  }
  const pixels = [];
  // One at a time, so that six large faces are never in memory together.
  for (const [i, blob] of images.entries()) pixels.push(await readPixels(blob as Blob, names[i], width, height));
  return { images: pixels, width, height, layout };
}
