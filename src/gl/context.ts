import { Gpu } from './gpu.js';

export interface ContextListener {
  lost(): void;
  restored(): void;
  /** No context could be had. Tries go on if there once was one. */
  unavailable(): void;
  /** Whether any view would use a new context. */
  wanted(): boolean;
}

/** A browser may never restore a context, so after this long a new canvas is tried, and then ever less often. */
const FIRST_RETRY_MS = 3000;
const LAST_RETRY_MS = 60_000;
const SIMULATED_LOSS_MS = 100;

// Multisampling is left to our own target, which only views with geometry pay for.
const ATTRIBUTES: WebGLContextAttributes = { antialias: false, depth: false };

/** Keeps the page's one context alive. Nothing is made until `acquire` is called. */
export class Context {
  canvas?: HTMLCanvasElement;
  /** Absent before the first `acquire`, and while the context is lost. */
  gpu?: Gpu;
  /** The last try to get a context failed. */
  failed = false;
  #lost = false;
  #retry = 0;
  #retryMs = FIRST_RETRY_MS;
  readonly #listener: ContextListener;

  constructor(listener: ContextListener) {
    this.#listener = listener;
  }

  acquire(): Gpu | undefined {
    if (!this.gpu && !this.#retry) this.#create();
    return this.gpu;
  }

  simulateLoss(): void {
    const control = this.gpu?.extension<WEBGL_lose_context>('WEBGL_lose_context');
    if (!control || this.gpu!.gl.isContextLost()) return;
    const restore = () => setTimeout(() => control.restoreContext(), SIMULATED_LOSS_MS);
    this.canvas!.addEventListener('webglcontextlost', restore, { once: true });
    control.loseContext();
  }

  #create(): void {
    const canvas = (this.canvas = document.createElement('canvas'));
    canvas.width = canvas.height = 1;
    const gl = canvas.getContext('webgl2', ATTRIBUTES);
    canvas.addEventListener('webglcontextlost', (event) => {
      if (canvas !== this.canvas) return;
      event.preventDefault();
      this.gpu?.cache.forget();
      this.gpu = undefined;
      this.#lost = true;
      this.#retryLater();
      this.#listener.lost();
    });
    canvas.addEventListener('webglcontextrestored', () => {
      // One that was given up on would take a place among the few that a page may have.
      if (canvas === this.canvas) this.#adopt(gl);
      else gl!.getExtension('WEBGL_lose_context')?.loseContext();
    });
    this.#adopt(gl);
  }

  #adopt(gl: WebGL2RenderingContext | null): void {
    // iOS can hand back a context that is already lost.
    this.failed = !gl || gl.isContextLost();
    if (this.failed) {
      if (gl || this.#lost) this.#retryLater();
      this.#lost = true;
      return this.#listener.unavailable();
    }
    clearTimeout(this.#retry);
    this.#retry = 0;
    this.#retryMs = FIRST_RETRY_MS;
    this.gpu = new Gpu(gl!);
    if (this.#lost) this.#listener.restored();
    this.#lost = false;
  }

  #retryLater(): void {
    if (this.#retry) return;
    this.#retry = setTimeout(() => {
      this.#retry = 0;
      if (this.#listener.wanted()) this.#create();
    }, this.#retryMs);
    this.#retryMs = Math.min(this.#retryMs * 2, LAST_RETRY_MS);
  }
}
