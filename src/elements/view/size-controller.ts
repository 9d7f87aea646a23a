import { schedule } from '../../render/loop.js';
import type { Screen } from '../../render/screen.js';

/** Keeps a screen at the size of an element, in the device's own pixels. */
export class SizeController {
  cssWidth = 0;
  cssHeight = 0;
  /** Absent for the device's. */
  pixelRatio?: number;
  /** As the browser has snapped the box to whole pixels, which no rounding of ours can foresee. */
  #snapped?: ResizeObserverSize;
  readonly #element: HTMLElement;
  readonly #screen: Screen;

  constructor(element: HTMLElement, screen: Screen) {
    this.#element = element;
    this.#screen = screen;
  }

  watch(signal: AbortSignal): void {
    const observer = new ResizeObserver(([entry]) => {
      this.#snapped = entry.devicePixelContentBoxSize?.[0];
      this.measure();
    });
    // Safari knows no device-pixel box, and throws at its name.
    const exact = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
    observer.observe(this.#element, { box: exact ? 'device-pixel-content-box' : 'content-box' });
    signal.addEventListener('abort', () => observer.disconnect());
    const watchRatio = () => {
      const changed = () => {
        this.measure();
        watchRatio();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { signal, once: true });
    };
    watchRatio();
  }

  /** Reads the size now, for a script that has just changed it. */
  measure(): void {
    const screen = this.#screen;
    const style = getComputedStyle(this.#element);
    const shown = this.#element.getClientRects().length > 0;
    this.cssWidth = (shown && parseFloat(style.width)) || 0;
    this.cssHeight = (shown && parseFloat(style.height)) || 0;
    const ratio = this.pixelRatio ?? devicePixelRatio * (this.#element.currentCSSZoom ?? 1);
    // The snapped size is stale after a script's change, and wrong under device emulation.
    const pixels = (css: number, snapped = 0) =>
      !this.pixelRatio && Math.abs(snapped - css * ratio) < 1 ? snapped : Math.round(css * ratio);
    const width = pixels(this.cssWidth, this.#snapped?.inlineSize);
    const height = pixels(this.cssHeight, this.#snapped?.blockSize);
    if (width === screen.width && height === screen.height && this.cssHeight === screen.cssHeight) return;
    Object.assign(screen, { width, height, cssHeight: this.cssHeight, dirty: true });
    if (!(width * height)) screen.settle();
    schedule();
  }
}
