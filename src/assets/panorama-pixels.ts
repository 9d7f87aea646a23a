// A panorama's pixels as the GPU takes them: one image or six upright faces, no larger than the device allows.
import type { Cut } from '../formats/environment/cut.js';
import type { Panorama, SkyPixels } from '../scene/environment.js';
import { breathe } from './breathe.js';
import { decodeImage } from './panorama-image.js';

/** 8192 × 4096. More would take a phone's whole allowance of memory. */
const MOST_PIXELS = 2 ** 25;

function cutsOf({ layout, width, height }: Panorama, maxSize: number): Cut[] {
  const cube = layout.kind === 'cube';
  const [across, down] = cube ? [layout.faceSize, layout.faceSize] : [width, height];
  const scale = Math.min(
    maxSize / Math.max(across, down),
    Math.sqrt(MOST_PIXELS / (across * down * (cube ? 6 : 1))),
    1,
  );
  const [columns, rows] = [across, down].map((pixels) => Math.max(Math.floor(pixels * scale + 1e-6), 1));
  return (cube ? layout.faces : [{ image: 0, x: 0, y: 0, turned: false }]).map(({ image, x, y, turned }) => {
    // A scaled copy has borders within a pixel, which holds some of the next cell's colour.
    const [left, top] = [Math.ceil(x), Math.ceil(y)];
    const [right, bottom] = [Math.min(Math.floor(x + across), width), Math.min(Math.floor(y + down), height)];
    return { image, left, top, across: right - left || 1, down: bottom - top || 1, columns, rows, turned };
  });
}

async function cutBitmap(whole: ImageBitmap, cut: Cut): Promise<ImageBitmap> {
  const { left, top, across, down, columns, rows } = cut;
  const size = { resizeWidth: columns, resizeHeight: rows, resizeQuality: 'high' } as const;
  const face = await createImageBitmap(whole, left, top, across, down, size);
  if (!cut.turned) return face;
  const canvas = Object.assign(document.createElement('canvas'), { width: columns, height: rows });
  const pen = canvas.getContext('2d')!;
  pen.setTransform(-1, 0, 0, -1, columns, rows);
  pen.drawImage(face, 0, 0);
  face.close();
  return createImageBitmap(canvas);
}

/** Rejects with a `Failure` that names the file. */
export async function pixelsOf(panorama: Panorama, maxSize: number): Promise<SkyPixels[]> {
  const { images, names, width, height } = panorama;
  const cuts = cutsOf(panorama, maxSize);
  const [{ columns, rows }] = cuts;
  const whole = cuts.length === images.length;
  const asItIs = whole && columns === width && rows === height;

  if (!(images[0] instanceof Blob)) {
    const halves = (images as Uint16Array[]).map((pixels) => ({ width, height, pixels }));
    if (asItIs) return halves;
    const { cutHalves } = await import('../formats/environment/cut.js');
    return Promise.all(cuts.map((cut) => cutHalves(halves[cut.image], cut, breathe)));
  }
  const options: ImageBitmapOptions =
    whole && !asItIs ? { resizeWidth: columns, resizeHeight: rows, resizeQuality: 'medium' } : {};
  const bitmaps = await Promise.all(images.map((blob, index) => decodeImage(blob as Blob, names[index], options)));
  if (whole) return bitmaps;
  return Promise.all(cuts.map((cut) => cutBitmap(bitmaps[0], cut))).finally(() => bitmaps[0].close());
}
