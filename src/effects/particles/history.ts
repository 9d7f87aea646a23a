import type { Matrix } from '../../scene/math.js';
import { longestLife, type Settings } from './settings.js';

/**
 * Particles that were born evenly from `start` to `end`, while their emitter went from one pose to another.
 * They are the whole numbers above `before`, up to `after`, and each one's number decides its luck.
 */
export interface Batch {
  start: number;
  end: number;
  before: number;
  after: number;
  from: Matrix;
  to: Matrix;
  settings: Settings;
}

/** A batch is a draw call. Past these, a trail loses its least bends, and the oldest bursts go. */
const MOST_STRETCHES = 64;
const MOST_BURSTS = 512;

const living = (batches: Batch[], time: number) =>
  batches.filter(({ end, settings }) => end + longestLife(settings) > time);

/** All that the CPU knows of an emitter's particles. It grows with the changes in one life, never with their count. */
export class History {
  /** The oldest first. The last one grows as time passes. */
  stream: Batch[] = [];
  bursts: Batch[] = [];
  #burstBirths = 0;

  get batches(): Batch[] {
    return [...this.stream, ...this.bursts];
  }

  /** As if these settings and this pose had always held. */
  restart(time: number, settings: Settings, pose: Matrix): void {
    const start = time - longestLife(settings);
    const from = [...pose];
    const { rate } = settings;
    this.stream = [{ start, end: time, before: start * rate, after: time * rate, from, to: from, settings }];
  }

  /** The emitter has reached `pose` since the last call, and gives birth by `settings` from now on. */
  advance(time: number, settings: Settings, pose: Matrix): void {
    let last = this.stream[this.stream.length - 1];
    const begin = (settings: Settings) => {
      const { end, after, to } = last;
      if (last.start === end) this.stream.pop();
      this.stream = living(this.stream, time);
      this.stream.push((last = { start: end, end, before: after, after, from: to, to, settings }));
      if (this.stream.length > MOST_STRETCHES) this.#simplify();
    };
    if (time > last.end) {
      const moved = pose.some((term, index) => term !== last.to[index]);
      if (moved || last.from !== last.to) begin(last.settings);
      if (moved) last.to = [...pose];
      last.end = time;
      last.after = last.before + (time - last.start) * last.settings.rate;
    }
    if (settings !== last.settings) begin(settings);
    if (this.bursts.length) this.bursts = living(this.bursts, time);
  }

  /** Joins the two neighbours whose joining moves the least (after Visvalingam and Whyatt, 1993). */
  #simplify(): void {
    const { stream } = this;
    let best = 0;
    let least = Infinity;
    for (let i = 0; i < stream.length - 2; i++) {
      const { start, end, from, to, settings } = stream[i];
      const next = stream[i + 1];
      const span = next.end - start;
      let error = settings === next.settings ? 1e-6 : 0.1;
      for (let term = 0; term < 15; term++) {
        error += Math.abs(from[term] + ((next.to[term] - from[term]) * (end - start)) / span - to[term]);
      }
      if (error * span < least) [least, best] = [error * span, i];
    }
    const [{ start, before, from }] = stream.splice(best, 1);
    Object.assign(stream[best], { start, before, from });
  }

  burst(time: number, count: number, settings: Settings, pose: Matrix): void {
    const before = this.#burstBirths;
    const after = (this.#burstBirths += count);
    this.bursts.push({ start: time, end: time, before, after, from: pose, to: pose, settings });
    if (this.bursts.length > MOST_BURSTS) this.bursts.shift();
  }

  /** Whether any particle is alive, or yet to come. */
  isActive(time: number): boolean {
    const { stream } = this;
    if (this.bursts.length || stream[stream.length - 1].settings.rate) return true;
    return living(stream, time).some(({ before, after }) => after > before);
  }
}
