import type { Atmosphere } from '../../effects/sky/atmosphere.js';
import { blurPainter } from '../../effects/sky/blur-painter.js';
import { PlacedSky } from '../../effects/sky/placed-sky.js';
import { centerOf, isEmpty } from '../../scene/bounds.js';
import type { PanoramaLayout } from '../../scene/environment.js';
import type { Vec3 } from '../../scene/math.js';
import type { ValuesOf } from '../core/attribute-types.js';
import { Loader, type LoadingStage } from '../core/loader.js';
import type { Changed, Tag } from '../core/tag.js';
import { hasSurfaces, panoramaAt, type PanoramaSource } from '../sky/panorama-source.js';
import { Skies } from '../sky/skies.js';
import type { Stage } from '../view/stage.js';
import type { SKYBOX_ATTRIBUTES } from './attributes.js';

type SkyTag = Tag & { values: ValuesOf<typeof SKYBOX_ATTRIBUTES> };

/** A viewer's model keeps its own origin, so there the floor goes to the model. */
function floorOf({ host, world }: Stage): Vec3 {
  if (host.localName !== 'gl-model-viewer' || isEmpty(world.bounds)) return [0, 0, 0];
  const [x, , z] = centerOf(world.bounds);
  return [x, world.bounds.min[1], z];
}

/** Turns one `<gl-skybox>`'s attributes into a sky. */
export class SkyController {
  /** Its files have loaded or failed, or it names none. */
  settled = true;
  /** While it is the view's sky: where it is offered. */
  #showing?: { stage: Stage; rank: number };
  /** The URLs that `#panorama` and `settled` are about. */
  #named = '';
  #panorama?: PanoramaSource;
  #atmosphere?: Atmosphere;
  #atmosphereIsStale = false;
  #sky?: PlacedSky;
  readonly #loader: Loader<PanoramaSource>;
  readonly #onSettled: () => void;

  constructor(
    readonly tag: SkyTag,
    onSettled: () => void,
  ) {
    this.#onSettled = onSettled;
    this.#loader = new Loader(tag, (panorama) => this.#use(panorama));
  }

  get #urls(): string[] {
    const { src, faces } = this.tag.values;
    return src ? [src] : faces;
  }

  get layout(): PanoramaLayout | undefined {
    return this.#panorama?.panorama.layout;
  }

  apply(changed: Changed): void {
    this.#atmosphereIsStale ||= changed('sun', 'clouds');
    if (this.#showing) this.show(this.#showing.stage, this.#showing.rank);
    else this.#noteSource();
  }

  /** Makes this the view's sky, as soon as it is ready. Whatever showed before stays until then. */
  show(stage: Stage, rank: number): void {
    this.#showing = { stage, rank };
    this.load(stage, hasSurfaces(stage) || this.tag.values.blurriness > 0);
    this.#offer();
  }

  /** Whoever shows next takes its place. A load goes on, but no longer holds up the view or shows an error in it. */
  hide(background: LoadingStage): void {
    this.#showing?.stage.status.setError(this.#loader, undefined);
    this.#showing = undefined;
    this.load(background, false);
  }

  load(stage: LoadingStage, lit: boolean): void {
    const urls = this.#urls;
    this.#noteSource();
    this.#loader.request(stage, urls.length ? panoramaAt(urls, lit) : undefined);
  }

  leave(): void {
    this.#showing = undefined;
    this.#loader.leave();
  }

  #noteSource(): void {
    const named = this.#urls.join('\n');
    if (named === this.#named) return;
    this.#named = named;
    this.#panorama = undefined;
    this.settled = !named;
  }

  async #use(panorama?: PanoramaSource): Promise<void> {
    const named = this.#named;
    const stage = this.#showing?.stage;
    // A hidden sky waits as a file, which is a small part of its size in pixels.
    if (panorama && stage) {
      await Promise.all([
        panorama.decode(),
        (hasSurfaces(stage) || this.tag.values.blurriness) && panorama.loadLight(),
      ]);
    }
    if (named !== this.#named) return;
    this.#panorama = panorama;
    this.settled = true;
    this.#offer();
    this.#onSettled();
  }

  async #prepareAtmosphere(stage: Stage): Promise<void> {
    await stage.started;
    const { Atmosphere } = await import('../../effects/sky/atmosphere.js');
    const { sun, clouds } = this.tag.values;
    if (!this.#atmosphere) this.#atmosphereIsStale = false;
    this.#atmosphere ??= new Atmosphere(sun, clouds);
    this.#offer();
  }

  #offer(): void {
    if (!this.#showing || !this.settled) return;
    const { stage, rank } = this.#showing;
    const { values } = this.tag;
    const panorama = this.#panorama;
    const sunny = !this.#named || Object.hasOwn(values, 'sun');
    if (sunny && !this.#atmosphere) return stage.track(this.#prepareAtmosphere(stage));
    if (values.blurriness && panorama && !panorama.light) {
      return stage.track(panorama.loadLight().then(() => this.#offer()));
    }
    if (sunny && this.#atmosphereIsStale) {
      this.#atmosphereIsStale = false;
      this.#atmosphere!.set(values.sun, values.clouds);
    }

    const source = this.#named ? panorama : this.#atmosphere;
    if (source !== this.#sky?.source) this.#sky = source && new PlacedSky(source);
    const sky = this.#sky;
    if (sky) {
      sky.turn(values.rotation);
      sky.intensity = values.intensity;
      sky.sun = sunny ? this.#atmosphere!.sun : undefined;
      sky.painter = values.blurriness ? blurPainter(sky.source, values.blurriness, panorama?.hdr ?? true) : undefined;
      sky.ground = panorama ? values.ground : 0;
      sky.foot = () => floorOf(stage);
    }
    stage.service(Skies).offer(rank, sky);
  }
}
