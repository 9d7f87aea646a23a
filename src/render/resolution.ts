/** Slower than the 30 frames a second to which phones drop by choice to save power. */
const SLOW_FRAME_MS = 42;
const FAST_FRAME_MS = 20;
const SCALES = [1, 0.8, 0.64, 0.5];
/** One slow frame is no trend. */
const SLOW_FRAMES_TO_LOWER = 6;
const FAST_FRAMES_TO_RAISE = 90;

/** Chooses the scale at which a moving view is drawn, from how long its frames take. */
export class Resolution {
  #step = 0;
  /** How many frames in a row were slow (above 0) or fast (below). */
  #trend = 0;

  get scale(): number {
    return SCALES[this.#step];
  }

  record(frameMs: number): void {
    if (frameMs > SLOW_FRAME_MS) this.#trend = Math.max(this.#trend, 0) + 1;
    else this.#trend = frameMs < FAST_FRAME_MS ? Math.min(this.#trend, 0) - 1 : 0;

    if (this.#trend >= SLOW_FRAMES_TO_LOWER && this.#step < SCALES.length - 1) this.#step++;
    else if (this.#trend <= -FAST_FRAMES_TO_RAISE && this.#step) this.#step--;
    else return;
    this.#trend = 0;
  }
}
