import { meanOf } from '../../effects/particles/settings.js';
import { Particles } from '../../effects/particles/particles.js';
import { MAX_PARTICLES } from '../../scene/limits.js';
import type { AttributeTable, PropertiesOf } from '../core/attribute-types.js';
import { applyPlacement, type PLACEMENT_ATTRIBUTES } from '../core/child.js';
import { fire, warn } from '../core/events.js';
import { unsafeCSS, type CSSResultGroup } from '../core/slot-tag.js';
import type { Changed } from '../core/tag.js';
import type { Clock } from '../view/clock.js';
import type { Stage } from '../view/stage.js';
import { View } from '../view/view.js';
import { ATTRIBUTES, PARTICLE_ATTRIBUTES, type ParticleValues } from './attributes.js';
import { worldPoint, type BurstOrigin } from './burst-origin.js';
import { Framing } from './framing.js';
import styles from './gl-particles.css';
import { PRESETS } from './presets.js';
import { readSettings } from './read-settings.js';

const TOO_MANY = 'More than 5 million particles at once is over the limit. Ask for fewer, or a shorter life.';

/**
 * Fire, smoke, sparks, weather and confetti. Alone it is a view that clicks go through; inside a view it joins that world.
 *
 * @tag gl-particles
 * @fires load, error, warning, camera-change, context-lost, context-restored
 */
export class GlParticles extends View {
  static override attributeTable: AttributeTable = ATTRIBUTES;
  static override styles: CSSResultGroup = [View.styles, unsafeCSS(styles)];
  /** @internal */
  declare readonly values: ParticleValues;

  readonly #particles = new Particles(this);
  readonly #framing = new Framing();
  readonly #extras: Partial<Record<'pointer' | 'texture', AbortController>> = {};
  #epoch = -1;
  /** The clock's time at the last tick, and when the particles last started afresh. */
  #time = 0;
  #since = 0;
  #moving = false;
  #refused = false;

  protected override get nests(): boolean {
    return true;
  }

  /** A preset counts at once, so that the other properties read back its values. */
  protected override setValue(name: string, value: unknown): void {
    super.setValue(name, value);
    if (name === 'preset') this.usePreset(PRESETS[this.values.preset]);
  }

  protected override apply(changed: Changed, stage: Stage): void {
    super.apply(changed, stage);
    const { values } = this;
    const particles = this.#particles;
    applyPlacement(this.node, values, changed);
    if (changed(...Object.keys(PARTICLE_ATTRIBUTES))) this.#configure(changed, stage);
    if (changed()) {
      this.#epoch = -1;
      this.node.add(particles);
      stage.tickers.add(this.#tick);
    }
    if (changed('pointer')) {
      this.#replace('pointer', values.pointer !== 'none', async (signal) => {
        const { followPointer } = await import('./pointer.js');
        if (!signal.aborted) followPointer(stage, particles, values.pointer === 'repel', signal);
      });
    }
    if (changed('texture')) {
      if (!values.texture) particles.texture = undefined;
      this.#replace('texture', !!values.texture, async (signal) => {
        await (await import('./texture.js')).loadTexture(this, particles, signal);
      });
    }
  }

  /** Stops what an attribute had started, and starts it anew once the view has. */
  #replace(name: 'pointer' | 'texture', wanted: boolean, start: (signal: AbortSignal) => Promise<void>): void {
    this.#extras[name]?.abort();
    const { signal } = (this.#extras[name] = new AbortController());
    if (wanted) this.stage!.track(this.stage!.started.then(() => start(signal)));
  }

  #configure(changed: Changed, { clock, status }: Stage): void {
    const particles = this.#particles;
    let settings = readSettings(this, this.values);
    const refused = Math.round(settings.rate * meanOf(settings.life)) > MAX_PARTICLES;
    if (refused) settings = { ...settings, rate: 0 };
    if (refused && !this.#refused) queueMicrotask(() => this.#refuse());
    this.#refused = refused;
    status.setError(this, refused ? TOO_MANY : undefined);
    particles.settings = settings;
    particles.burstSettings = settings.emitter === 'view' ? { ...settings, emitter: 'point' } : settings;
    particles.moved();

    const { history } = particles;
    // While the clock stands, no new particle is born to show a new look.
    const restyled = changed('preset', 'size', 'sizeOverLife', 'shape', 'blend', 'emitter', 'seed');
    if (restyled && !clock.running) particles.forget();
    else if (changed('preset') && clock.time !== this.#since) particles.crossFade(clock.time);
    else if (changed('colors', 'texture')) {
      for (const batch of history.batches) batch.settings = { ...batch.settings, colors: settings.colors };
    }
  }

  #refuse(): void {
    fire(this, 'error', { code: 'limit', message: TOO_MANY, url: '' });
  }

  readonly #tick = ({ time, epoch }: Clock, aspect: number): boolean => {
    const { stage } = this;
    const particles = this.#particles;
    if (!stage) return false;
    if (epoch !== this.#epoch) {
      this.#epoch = epoch;
      this.#since = time;
      particles.forget();
    }
    // Until time passes, there is no past for a change to respect.
    if (time === this.#since) particles.history.stream = [];
    const { values, clock, world } = stage;
    const afresh = !this.#moving || (!particles.history.stream.length && (time === this.#since || !clock.running));
    if (this.alone) this.#framing.advance(stage, particles.settings, aspect, afresh ? Infinity : time - this.#time);
    this.#time = time;
    particles.surrounds = !this.alone || values.cameraControls !== 'none' || values.autoRotate !== 0;
    particles.depthRange[0] = Number(values.near) || 0;
    particles.depthRange[1] = Number(values.far) || 1e30;
    world.update();
    return (this.#moving = particles.advance(time));
  };

  protected override leave(stage: Stage): void {
    super.leave(stage);
    stage.tickers.delete(this.#tick);
    stage.status.setError(this, undefined);
    for (const extra of Object.values(this.#extras)) extra.abort();
    this.#refused = false;
  }

  /**
   * Releases `count` particles at once: from the emitter, or from a world point, the middle of an element of the page,
   * or the place of a pointer event. Does nothing while a visitor's wish for less motion holds the clock.
   */
  burst(count = 100, at?: BurstOrigin): void {
    const { stage } = this;
    if (!stage) return;
    stage.start();
    stage.sync();
    const { clock } = stage;
    const { history, burstSettings: settings, worldMatrix } = this.#particles;
    const point = at ? worldPoint(stage, at) : worldMatrix.slice(12, 15);
    count = Math.floor(count);
    if (!(count >= 0) || point.length !== 3 || !point.every(Number.isFinite)) {
      return warn(this, 'attribute', 'burst() takes a count, then [x, y, z], an element or a pointer event.');
    }
    const alive = history.bursts.reduce((sum, { before, after }) => sum + after - before, 0);
    if (count + alive + Math.round(settings.rate * meanOf(settings.life)) > MAX_PARTICLES) return this.#refuse();
    if (!count || (!clock.running && !clock.paused)) return;
    history.burst(clock.time, count, settings, [...worldMatrix.slice(0, 12), ...point, 1]);
    stage.world.changed();
  }
}

export interface GlParticles
  extends PropertiesOf<typeof PARTICLE_ATTRIBUTES>, PropertiesOf<Omit<typeof PLACEMENT_ATTRIBUTES, 'alt'>> {}
