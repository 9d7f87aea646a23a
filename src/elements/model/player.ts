import { Rig } from '../../scene/animation/rig.js';
import { clamp } from '../../scene/math.js';
import type { Clip } from '../../scene/model-data.js';
import type { ModelInstance } from '../../scene/model-instance.js';
import { fire, warn } from '../core/events.js';
import type { Changed, Tag } from '../core/tag.js';
import type { Clock } from '../view/clock.js';
import type { ModelValues } from './attributes.js';

/** Poses a rigged model: its skins and morphs, and its clips as the view's clock runs. */
export class Player {
  readonly #tag: Tag;
  readonly #values: ModelValues;
  readonly #instance: ModelInstance;
  readonly #rig: Rig;
  #clips: Clip[] = [];
  #seconds: number[] = [];
  #duration = 0;
  /** The clips had played for `played` seconds at the clock's `since`, and go on from there at `speed`. */
  #played = 0;
  #since = 0;
  #speed = 1;
  #epoch = -1;
  #posedAt?: number;
  #finished = false;

  constructor(tag: Tag, values: ModelValues, instance: ModelInstance) {
    this.#tag = tag;
    this.#values = values;
    this.#instance = instance;
    this.#rig = new Rig(instance.data, instance.nodes, instance.meshesByNode);
    this.#rig.refresh();
  }

  /** Where the longest of the playing clips is, and how long it is, in seconds. */
  get progress(): [number, number] {
    return [Math.max(0, ...this.#seconds), this.#duration];
  }

  apply(changed: Changed<keyof ModelValues>, clock: Clock): void {
    const { autoplay, animationName, animationSpeed } = this.#values;
    if (changed('autoplay', 'animationName')) {
      this.#clips = autoplay ? this.#clipsNamed(animationName) : [];
      this.#seconds = this.#clips.map(() => 0);
      this.#duration = Math.max(0, ...this.#clips.map((clip) => clip.duration));
      this.#played = 0;
      // A stopped clock, or one that the page has just set, says where in the clip to be. Otherwise it starts now.
      this.#since = clock.paused || clock.time === clock.setTo ? 0 : clock.time;
    } else if (changed('animationSpeed') && !clock.paused) {
      this.#played += (clock.time - this.#since) * this.#speed;
      this.#since = clock.time;
    } else if (!changed('animationSpeed', 'animationLoop')) return;
    if (changed('autoplay', 'animationName')) this.#epoch = clock.epoch;
    this.#speed = animationSpeed;
    this.#posedAt = undefined;
    this.#tag.stage?.invalidate();
  }

  #clipsNamed(name: string): Clip[] {
    const { clips = [] } = this.#instance.data;
    const named = clips.filter((clip) => name === '*' || clip.name === name);
    if (name && !named.length && clips.length) {
      const names = clips.map((clip) => clip.name).join(', ');
      warn(this.#tag, 'attribute', `animation-name="${name}" was ignored: expected * or one of ${names}.`);
    }
    return name && named.length ? named : clips.slice(0, 1);
  }

  readonly tick = (clock: Clock): boolean => {
    if (clock.epoch !== this.#epoch) this.#played = this.#since = 0;
    this.#epoch = clock.epoch;
    const played = this.#played + (clock.time - this.#since) * this.#speed;
    const loop = this.#values.animationLoop;
    const at = this.#clips.length ? played : 0;
    if (at !== this.#posedAt) {
      this.#posedAt = at;
      for (let i = 0; i < this.#clips.length; i++) this.#seconds[i] = this.#secondsInto(this.#clips[i], played);
      this.#rig.pose(this.#clips, this.#seconds);
    }
    this.#instance.root.world?.update();
    this.#rig.refresh();

    const finished = loop === 'once' && this.#clips.length > 0 && Math.abs(played) >= this.#duration;
    if (finished && !this.#finished) queueMicrotask(() => fire(this.#tag, 'finished', null));
    this.#finished = finished;
    return this.#duration > 0 && this.#speed !== 0 && !finished;
  };

  #secondsInto({ duration }: Clip, played: number): number {
    const loop = this.#values.animationLoop;
    if (loop === 'once')
      return clamp(played < 0 || (!played && this.#speed < 0) ? duration + played : played, 0, duration);
    const period = loop === 'repeat' ? duration : 2 * duration;
    const phase = period && played - Math.floor(played / period) * period;
    return phase > duration ? period - phase : phase;
  }
}
