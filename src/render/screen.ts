import { Lease } from '../gl/cache.js';
import type { Frame } from './frame.js';
import { Resolution } from './resolution.js';

/** What a screen shows, and whom it tells. */
export interface Subject {
  readonly frame: Frame;
  /** Brings the frame's world and camera up to date. Gives whether they will have moved again by the next frame. */
  advance(now: number, aspect: number): boolean;
  /** A frame is on the screen. */
  drawn?(): void;
  contextChanged?(state: 'lost' | 'restored' | 'unavailable'): void;
}

/** One view's place in the page's frame loop. The view writes the first group of fields, and the loop the rest. */
export class Screen {
  /** In pixels, at full resolution. */
  width = 0;
  height = 0;
  cssHeight = 0;
  visible = false;
  /** Whether the resolution may be lowered while frames are slow. */
  adaptive = false;
  minFrameMs = 0;
  /** It borrows the frame of another screen, so nothing may come between its `advance` and its drawing. */
  aside = false;

  /** The last picture, shown whenever this screen does not hold the context's canvas. */
  readonly copy = document.createElement('canvas');
  readonly lease = new Lease();
  readonly resolution = new Resolution();
  readonly stats = { frames: 0, drawCalls: 0, triangles: 0 };
  /** Called once a full-resolution frame is shown, or cannot be. While there are any, it is drawn even out of sight. */
  readonly waiters: (() => void)[] = [];
  dirty = true;
  moving = false;
  /** The last frame was drawn as one of a run, so it needs a last one at rest: sharp, and copied. */
  inMotion = false;
  /** Resources for the next frame are on their way. */
  waiting = false;
  /** The next frame is the first with new resources, which may keep the GPU busy for long. */
  cold = false;
  /** The subject has advanced to a state that is not on the page yet. */
  unshown = false;
  /** How many of the loop's ticks in a row drew this screen. */
  streak = 0;
  drawnAt = -Infinity;

  constructor(readonly subject: Subject) {
    // A canvas that has never been drawn in then takes no memory.
    this.copy.width = this.copy.height = 1;
  }

  /** Whether there is something to draw, now or as soon as `minFrameMs` allows. */
  get due(): boolean {
    const wanted = this.waiters.length > 0 || (this.visible && (this.dirty || this.moving || this.inMotion));
    return wanted && !this.waiting && this.width * this.height > 0;
  }

  settle(): void {
    while (this.waiters.length) this.waiters.shift()!();
  }
}
