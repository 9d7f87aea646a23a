import { decoded, downloadImage } from '../../assets/image-file.js';
import type { Particles } from '../../effects/particles/particles.js';
import { spriteImage } from '../../effects/particles/sprite-image.js';
import { asFailure, failure } from '../../scene/problems.js';
import { fire, warn } from '../core/events.js';
import type { GlParticles } from './gl-particles.js';

/** The longer side of a sprite's image. */
const SPRITE_PIXELS = 512;

type Picture = ImageBitmap | HTMLImageElement | HTMLCanvasElement;

async function fromUrl(url: string, withCredentials: boolean, signal: AbortSignal): Promise<Picture> {
  const { name, blob, drawing } = await downloadImage(url, withCredentials, signal);
  if (drawing) return drawing;
  return createImageBitmap(blob).catch(() => {
    throw failure('format', `The image ${name} could not be decoded.`);
  });
}

async function fromElement(tag: Element, id: string): Promise<Picture> {
  const element = (tag.getRootNode() as Document).getElementById(id);
  if (element instanceof HTMLCanvasElement) return element;
  if (!(element instanceof HTMLImageElement)) throw failure('unsupported', `#${id} is no <img> or <canvas>.`);
  return decoded(element, `#${id}`);
}

/** A copy, which outlasts a lost context. */
function spriteOf(picture: Picture): HTMLCanvasElement {
  const { naturalWidth, naturalHeight } = picture as HTMLImageElement;
  const [width, height] = [naturalWidth || picture.width || 1, naturalHeight || picture.height || 1];
  // An <img> may be a drawing, which is sharp at any size.
  const scale = Math.min(SPRITE_PIXELS / Math.max(width, height), picture instanceof Image ? Infinity : 1);
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const pen = Object.assign(canvas.getContext('2d', { willReadFrequently: true })!, { imageSmoothingQuality: 'high' });
  try {
    pen.drawImage(picture, 0, 0, canvas.width, canvas.height);
    pen.getImageData(0, 0, 1, 1);
  } catch {
    throw failure('network', 'It is empty, or comes from another site without CORS and a crossorigin attribute.');
  }
  return canvas;
}

/** Gives particles the image that their tag names. Without it they keep their shape. */
export async function loadTexture(tag: GlParticles, particles: Particles, signal: AbortSignal): Promise<void> {
  try {
    const { texture } = tag.values;
    const withCredentials = !!tag.stage?.values.withCredentials;
    const picture = await (texture[0] === '#'
      ? fromElement(tag, texture.slice(1))
      : fromUrl(texture, withCredentials, signal));
    signal.throwIfAborted();
    particles.texture = spriteImage(spriteOf(picture));
    fire(tag, 'load', null);
  } catch (thrown) {
    if (signal.aborted) return;
    const { code, message } = asFailure(thrown);
    particles.texture = undefined;
    warn(tag, code, `its texture is left out. ${message}`);
  }
}
