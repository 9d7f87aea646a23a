import type { ImageSource, Material } from '../scene/material.js';
import type { AlphaMask } from '../scene/queries/coverage.js';

const MASK_TEXELS = 512;

type Pixels = { width: number; height: number; data: ArrayLike<number> };
type Opacity = Omit<AlphaMask, 'map'>;
type Slot = 'color' | 'alpha';

async function decodeSmall({ blob, transcode }: ImageSource): Promise<Pixels> {
  if (transcode) {
    // With no compressed format on offer, the levels come as plain RGBA.
    const { width, height, levels } = await transcode(() => false);
    let level = 0;
    while (Math.max(width, height) >> level > MASK_TEXELS && levels[level + 1]) level++;
    return { width: width >> level || 1, height: height >> level || 1, data: levels[level] };
  }
  const bitmap = await createImageBitmap(blob, { colorSpaceConversion: 'none' });
  const canvas = document.createElement('canvas');
  const width = (canvas.width = Math.min(bitmap.width, MASK_TEXELS));
  const height = (canvas.height = Math.min(bitmap.height, MASK_TEXELS));
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return context.getImageData(0, 0, width, height);
}

async function readOpacity(image: ImageSource, slot: Slot): Promise<Opacity> {
  const { width, height, data } = await decodeSmall(image);
  const alphas = new Uint8Array(width * height);
  for (let texel = 0; texel < alphas.length; texel++) {
    const alpha = data[texel * 4 + 3];
    alphas[texel] = slot === 'alpha' && alpha === 255 ? data[texel * 4 + 1] : alpha;
  }
  return { width, height, alphas };
}

const caches = {
  color: new WeakMap<ImageSource, Promise<Opacity | undefined>>(),
  alpha: new WeakMap<ImageSource, Promise<Opacity | undefined>>(),
};

/** The maps that cut holes in a material. An image that cannot be decoded cuts none, as in the picture. */
export async function alphaMasks({ maps }: Material): Promise<AlphaMask[]> {
  const masks: AlphaMask[] = [];
  for (const slot of ['color', 'alpha'] as const) {
    const map = maps[slot];
    if (!map) continue;
    const cache = caches[slot];
    if (!cache.has(map.image))
      cache.set(
        map.image,
        readOpacity(map.image, slot).catch(() => undefined),
      );
    const opacity = await cache.get(map.image);
    if (opacity) masks.push({ map, ...opacity });
  }
  return masks;
}
