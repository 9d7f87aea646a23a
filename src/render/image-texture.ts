import { cached } from '../gl/cache.js';
import type { Gpu } from '../gl/gpu.js';
import { mipLevels, Texture } from '../gl/texture.js';
import type { ImageSource, TextureLevels } from '../scene/material.js';
import { failure } from '../scene/problems.js';

/** An image of colours that is on the GPU and changes there, as a video or a second camera's picture does. */
export interface LiveImage extends ImageSource {
  /** Called in each frame that shows it. Must read as linear colours, with straight alpha. `blob` is left empty. */
  texture(gpu: Gpu): Texture;
}

// As glTF asks: values are used as stored, whatever colour profile the file names.
const AS_STORED: ImageBitmapOptions = { colorSpaceConversion: 'none', premultiplyAlpha: 'none' };

/** Decodes off the main thread, and shrinks an image that is too large for the device. */
export async function decodeImage(blob: Blob, maxSize: number): Promise<ImageBitmap> {
  const bitmap = await createImageBitmap(blob, AS_STORED);
  const scale = maxSize / Math.max(bitmap.width, bitmap.height);
  if (scale >= 1) return bitmap;
  const resizeWidth = Math.max(1, Math.round(bitmap.width * scale));
  const resizeHeight = Math.max(1, Math.round(bitmap.height * scale));
  const smaller = createImageBitmap(bitmap, { ...AS_STORED, resizeWidth, resizeHeight, resizeQuality: 'high' });
  return smaller.finally(() => bitmap.close());
}

function uploadPlain(
  gpu: Gpu,
  pixels: ImageBitmap | Uint8Array,
  width: number,
  height: number,
  srgb: boolean,
): Texture {
  const { gl } = gpu;
  const format = srgb ? gl.SRGB8_ALPHA8 : gl.RGBA8;
  const texture = new Texture(gpu, width, height, { format, levels: mipLevels(width, height) });
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels as Uint8Array);
  texture.makeMips();
  return texture;
}

function uploadLevels(gpu: Gpu, { width, height, levels, compression }: TextureLevels, srgb: boolean): Texture {
  if (Math.max(width, height) > gpu.maxSize) {
    if (levels.length < 2) throw failure('limit', `A KTX2 image is over this device's ${gpu.maxSize} pixels across.`);
    return uploadLevels(
      gpu,
      { width: width >> 1 || 1, height: height >> 1 || 1, levels: levels.slice(1), compression },
      srgb,
    );
  }
  if (!compression) return uploadPlain(gpu, levels[0], width, height, srgb);
  const format = srgb ? compression.srgb : compression.linear;
  for (const name of compression.extensions) gpu.extension(name);
  const texture = new Texture(gpu, width, height, { format, texelBytes: 1, levels: levels.length });
  levels.forEach((blocks, level) => {
    const [across, down] = [width >> level || 1, height >> level || 1];
    gpu.gl.compressedTexSubImage2D(texture.target, level, 0, 0, across, down, format, blocks);
  });
  return texture;
}

/** Decoded images that may wait for the GPU at once. A large one is a good part of a phone's memory. */
const MOST_DECODED = 3;
/** The last few uploads. They take turns, so that a model's images do not pile up into one long wait for the GPU. */
const uploads: Promise<unknown>[] = [];

async function upload(gpu: Gpu, { name, blob, transcode }: ImageSource, srgb: boolean): Promise<Texture> {
  const [room, turn] = transcode ? [] : [uploads.at(-MOST_DECODED), uploads.at(-1)];
  await room;
  const decoding = transcode?.((extension) => !!gpu.extension(extension)) ?? decodeImage(blob, gpu.maxSize);
  const image = await decoding.catch((error) => {
    throw typeof error.code === 'string' ? error : failure('format', `The image ${name} could not be decoded.`);
  });
  await turn;
  if ('levels' in image) return uploadLevels(gpu, image, srgb);
  const texture = uploadPlain(gpu, image, image.width, image.height, srgb);
  image.close();
  return texture;
}

const imageTextures = (srgb: boolean) =>
  cached((gpu, image: ImageSource) => {
    const texture = upload(gpu, image, srgb);
    // Compressed ones go to their decoder together, and no other image should wait for its download.
    if (image.transcode) return texture;
    // Small ones need not wait for each other's mips.
    const done = texture.then(
      ({ bytes }) => (bytes > 1e6 ? gpu.finished() : undefined),
      () => {},
    );
    if (uploads.push(done) > MOST_DECODED) uploads.shift();
    return texture;
  });

/** For images of colours, which the GPU makes linear before it filters them. */
export const colorTexture = imageTextures(true);
export const dataTexture = imageTextures(false);
