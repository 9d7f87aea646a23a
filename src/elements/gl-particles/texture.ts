import { download, fileName, readChunks } from '../../assets/download.js';
import type { Particles } from '../../effects/particles/particles.js';
import { spriteImage } from '../../effects/particles/sprite-image.js';
import { asFailure, failure } from '../../scene/problems.js';
import { fire, warn } from '../core/events.js';
import type { GlParticles } from './gl-particles.js';

/** The longer side of a sprite's image. */
const SPRITE_PIXELS = 512;

async function decode(address: string, withCredentials: boolean, signal: AbortSignal): Promise<HTMLCanvasElement> {
  const source = await download(address, { withCredentials, signal });
  const blob = new Blob(await readChunks(source));
  let image: ImageBitmap | HTMLImageElement;
  try {
    // `createImageBitmap` takes no SVG file.
    if (new TextDecoder().decode(source.head).includes('<svg')) {
      image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(await blob.text())}`;
      await image.decode();
    } else image = await createImageBitmap(blob);
  } catch {
    throw failure('format', `The image ${fileName(address)} could not be decoded.`);
  }
  const [width, height] = [image.width || 1, image.height || 1];
  const scale = Math.min(SPRITE_PIXELS / Math.max(width, height), image instanceof Image ? Infinity : 1);
  const canvas = document.createElement('canvas');
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const pen = Object.assign(canvas.getContext('2d', { willReadFrequently: true })!, { imageSmoothingQuality: 'high' });
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** Gives particles the image that their tag names. Without it they keep their shape. */
export async function loadTexture(tag: GlParticles, particles: Particles, signal: AbortSignal): Promise<void> {
  try {
    const canvas = await decode(tag.values.texture, !!tag.stage?.values.withCredentials, signal);
    signal.throwIfAborted();
    particles.texture = spriteImage(canvas);
    fire(tag, 'load', null);
  } catch (thrown) {
    if (signal.aborted) return;
    const { code, message } = asFailure(thrown);
    particles.texture = undefined;
    warn(tag, code, `its texture is left out. ${message}`);
  }
}
