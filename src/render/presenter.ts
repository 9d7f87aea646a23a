import type { Gpu } from '../gl/gpu.js';
import { targetFor, type TargetKind } from '../gl/target.js';
import type { Screen } from './screen.js';

const TARGETS: Record<string, TargetKind> = {
  edges: { color: 'bytes', depth: 'buffer', multisampled: true },
  depth: { color: 'bytes', depth: 'buffer' },
};

/**
 * Gets each screen's picture onto the page through the context's one canvas. One moving screen holds that canvas, and
 * must be shown last in a tick; the others get copies.
 */
export class Presenter {
  #holder?: Screen;
  #heldCanvas?: HTMLCanvasElement;
  #heldAs = 0;
  /** The canvas and the shared targets all have this size, so that views of different sizes reallocate nothing. */
  #width = 1;
  #height = 1;

  get holder(): Screen | undefined {
    return this.#holder;
  }

  fit(gpu: Gpu, screens: Iterable<Screen>): void {
    let width = 1;
    let height = 1;
    for (const screen of screens) {
      if (!screen.visible && !screen.waiters.length && screen !== this.#holder) continue;
      width = Math.max(width, screen.width);
      height = Math.max(height, screen.height);
    }
    this.#width = Math.min(width, gpu.maxSize);
    this.#height = Math.min(height, gpu.maxSize);
  }

  /** Draws a screen's frame, which `show` must follow before another is drawn. Gives whether the frame is whole. */
  draw(gpu: Gpu, screen: Screen, scale: number): boolean {
    const { gl } = gpu;
    const { canvas } = gl;
    const { frame } = screen.subject;
    if (canvas.width !== this.#width || canvas.height !== this.#height) {
      canvas.width = this.#width;
      canvas.height = this.#height;
    }
    // The drawing buffer may be smaller than was asked for.
    const { drawingBufferWidth, drawingBufferHeight } = gl;
    scale = Math.min(scale, drawingBufferWidth / screen.width, drawingBufferHeight / screen.height);
    const width = Math.max(1, Math.round(screen.width * scale));
    const height = Math.max(1, Math.round(screen.height * scale));

    gpu.drawCalls = gpu.triangles = 0;
    gpu.cache.beginFrame(screen.lease);
    const { needs } = frame;
    const kind = frame.glaze?.target(needs) ?? (needs && TARGETS[needs]);
    const target = kind ? targetFor(gpu, kind).resize(drawingBufferWidth, drawingBufferHeight) : null;
    frame.pixelRatio = height / screen.cssHeight;
    frame.render(gpu, target, width, height);
    screen.stats.drawCalls = gpu.drawCalls;
    screen.stats.triangles = gpu.triangles;
    return gpu.cache.endFrame();
  }

  show(gpu: Gpu, screen: Screen, hold: boolean): void {
    const { gl } = gpu;
    const canvas = gl.canvas as HTMLCanvasElement;
    const { frame } = screen.subject;
    const { target, width, height } = frame;
    target?.copyTo(null, width, height);
    // Chromium leaves the canvas blank for good if it is resized while bloom's target is still bound for reading.
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    frame.glaze?.apply(frame);
    // A dead canvas would wipe the last good picture.
    if (gl.isContextLost()) return;
    if (hold) return this.#hold(screen, canvas, gl.drawingBufferWidth / width, gl.drawingBufferHeight / height);

    if (this.#holder === screen) this.release();
    const { copy } = screen;
    if (copy.width !== width || copy.height !== height) {
      copy.width = width;
      copy.height = height;
    }
    const pen = copy.getContext('2d')!;
    pen.clearRect(0, 0, width, height);
    const stretch = canvas.height / gl.drawingBufferHeight;
    pen.drawImage(canvas, 0, canvas.height - height * stretch, width * stretch, height * stretch, 0, 0, width, height);
  }

  /** The canvas may be larger than the picture, so it overflows the box by the given factors. */
  #hold(screen: Screen, canvas: HTMLCanvasElement, across: number, up: number): void {
    if (this.#holder !== screen) {
      this.release();
      this.#holder = screen;
      screen.copy.replaceWith((this.#heldCanvas = canvas));
    }
    const heldAs = across + up * Math.PI;
    if (heldAs === this.#heldAs) return;
    this.#heldAs = heldAs;
    canvas.style.width = `${across * 100}%`;
    canvas.style.height = `${up * 100}%`;
  }

  /** The holder goes back to showing its last copy. */
  release(): void {
    this.#heldCanvas?.replaceWith(this.#holder!.copy);
    this.#holder = this.#heldCanvas = undefined;
    this.#heldAs = 0;
  }
}
