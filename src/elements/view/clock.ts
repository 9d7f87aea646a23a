/** A view's time. It passes only between frames of motion, so nothing is missed while the view is out of sight. */
export class Clock {
  time = 0;
  /** Counts how often the time has been set. Whatever remembers input, such as a trail, forgets it then. */
  epoch = 0;
  /** What it was last set to. */
  setTo = 0;
  paused = false;
  /** The visitor pressed play, which outweighs their wish for less motion. */
  insisted = false;
  readonly #reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

  get reducedMotion(): boolean {
    return this.#reducedMotion.matches;
  }

  get running(): boolean {
    return !this.paused && (this.insisted || !this.reducedMotion);
  }

  set(time: number): void {
    this.time = this.setTo = time;
    this.epoch++;
  }

  onPreferenceChange(listener: () => void, signal: AbortSignal): void {
    this.#reducedMotion.addEventListener('change', listener, { signal });
  }
}
