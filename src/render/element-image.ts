import { cached } from '../gl/cache.js';
import type { Gpu } from '../gl/gpu.js';
import { mipLevels, Texture } from '../gl/texture.js';
import type { LiveImage } from './image-texture.js';

export type Pixels = HTMLImageElement | HTMLVideoElement | HTMLCanvasElement;
type Size = readonly [number, number];

/** A drawing has no pixels of its own, and gets at least this many along its longer side. */
const DRAWING_PIXELS = 1024;
const WHITE = new Uint8Array(4).fill(255);
const BLANK: Size = [1, 1];

const storageFor = cached((gpu, size: Size) => {
  const { gl } = gpu;
  const texture = new Texture(gpu, ...size, { format: gl.SRGB8_ALPHA8, levels: mipLevels(...size) });
  if (size === BLANK) gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, WHITE);
  return Object.assign(texture, { version: -1 });
});

/** What an `<img>`, a `<video>` or a `<canvas>` shows now. It is white while there is nothing to read. */
export class ElementImage implements LiveImage {
  readonly blob = new Blob();
  /** Count it up to have the element read again. */
  version = 0;
  /** The browser does not let the page read these pixels. */
  refused = false;
  #size = BLANK;
  #scratch?: CanvasRenderingContext2D;

  constructor(
    readonly name: string,
    readonly element: Pixels,
    readonly scalable: boolean,
    readonly onRefusal: () => void,
  ) {}

  texture(gpu: Gpu): Texture {
    const { element } = this;
    const isImage = 'naturalWidth' in element;
    const isVideo = 'videoWidth' in element;
    const width = isImage ? element.naturalWidth : isVideo ? element.videoWidth : element.width;
    const height = isImage ? element.naturalHeight : isVideo ? element.videoHeight : element.height;
    // While a video seeks or an image changes its source, the last picture stays.
    const readable = isImage ? element.complete : !isVideo || element.readyState >= element.HAVE_CURRENT_DATA;
    if (!readable || !(width * height)) return storageFor(gpu, this.#size);

    const longer = Math.max(width, height);
    const scale = Math.min(this.scalable ? Math.max(DRAWING_PIXELS / longer, 1) : 1, gpu.maxSize / longer);
    const across = Math.round(width * scale) || 1;
    const down = Math.round(height * scale) || 1;
    if (this.#size === BLANK || across !== this.#size[0] || down !== this.#size[1]) this.#size = [across, down];
    const texture = storageFor(gpu, this.#size);
    if (texture.version !== this.version) {
      texture.version = this.version;
      // An image's own pixels need not be as many as its natural size says, so it goes through a canvas.
      this.#upload(gpu, texture, isImage || scale !== 1 ? this.#resized(across, down) : element);
    }
    return this.refused ? storageFor(gpu, BLANK) : texture;
  }

  #upload({ gl }: Gpu, texture: Texture, pixels: Pixels): void {
    texture.bind();
    try {
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      texture.makeMips();
      this.refused = false;
    } catch {
      if (!this.refused) this.onRefusal();
      this.refused = true;
      this.#scratch = undefined;
    }
  }

  #resized(width: number, height: number): HTMLCanvasElement {
    const pen = (this.#scratch ??= document.createElement('canvas').getContext('2d')!);
    Object.assign(pen.canvas, { width, height });
    pen.drawImage(this.element, 0, 0, width, height);
    return pen.canvas;
  }
}
