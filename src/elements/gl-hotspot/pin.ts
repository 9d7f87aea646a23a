import { vec3 } from 'gl-matrix';
import { centerOfImage } from '../../scene/panorama-center.js';
import { clamp, RADIANS_PER_DEGREE, type Vec3 } from '../../scene/math.js';
import type { Node } from '../../scene/node.js';
import type { Feature } from '../core/features.js';
import type { Changed } from '../core/tag.js';
import type { PanoramaSource } from '../sky/panorama-source.js';
import { placeOnScreen } from '../view/picking.js';
import type { Stage } from '../view/stage.js';
import { describe, listenForChoice } from './actions.js';
import type { Follower } from './follower.js';
import type { GlHotspot } from './gl-hotspot.js';
import { Pins } from './pins.js';

/** How far off a direction's point is put. Any distance gives the same place on screen. */
const FAR_METRES = 1e7;
/** A hotspot that has the focus outside the picture shows this far in from the nearest edge. */
const EDGE_PIXELS = 32;

/** Whether a node is inside a sky whose image has yet to come, while the last one still shows. */
const awaitsSky = (node?: Node): boolean =>
  !!node && ((node.owner as { settled?: boolean } | undefined)?.settled === false || awaitsSky(node.parent));

/** Keeps one hotspot over its point. */
export class Pin implements Feature {
  /** In the world. */
  readonly point: Vec3 = [0, 0, 0];
  /** It is in the picture, and so may be hidden by something. */
  inSight = false;
  #follower?: Follower;
  #placed = false;
  #offscreen = false;
  #occluded = false;
  #x = NaN;
  #y = NaN;
  readonly #stage: Stage;
  readonly #listening = new AbortController();
  readonly #contents = new MutationObserver(() => describe(this.hotspot));

  constructor(readonly hotspot: GlHotspot) {
    (this.#stage = hotspot.home).service(Pins).add(this);
    listenForChoice(hotspot, this.#listening.signal);
    hotspot.addEventListener('focusin', () => this.place(), { signal: this.#listening.signal });
    this.#contents.observe(hotspot, { childList: true });
  }

  apply(changed: Changed): void {
    const { hotspot } = this;
    if (changed('href', 'alt', 'cameraOrbit', 'cameraTarget', 'cameraPosition', 'fieldOfView')) describe(hotspot);
    if (changed('follow', 'position')) {
      if (!hotspot.values.follow) this.#follower = undefined;
      else this.#stage.track(import('./follower.js').then(({ Follower }) => this.#follow(Follower)));
    }
    this.#stage.world.changed();
  }

  #follow(Kind: typeof Follower): void {
    this.#follower = this.hotspot.values.follow ? new Kind(this.hotspot) : undefined;
  }

  dispose(): void {
    this.#stage.service(Pins).delete(this);
    this.#listening.abort();
    this.#contents.disconnect();
    for (const name of ['data-placed', 'occluded', 'offscreen']) this.hotspot.toggleAttribute(name, false);
  }

  set occluded(occluded: boolean) {
    if (occluded !== this.#occluded) this.hotspot.toggleAttribute('occluded', (this.#occluded = occluded));
  }

  /** Touches the page only where something has changed, since a view may have hundreds. */
  place(): void {
    const { hotspot } = this;
    const stage = this.#stage;
    const placed = stage.status.revealed && this.#locate();
    if (placed !== this.#placed) hotspot.toggleAttribute('data-placed', (this.#placed = placed));
    this.inSight = false;
    if (!placed) return;

    let { x, y } = this.#onScreen();
    if (this.inSight === this.#offscreen) hotspot.toggleAttribute('offscreen', (this.#offscreen = !this.inSight));
    if (!this.inSight) {
      if (!Number.isNaN(this.#x) && !hotspot.matches(':focus-within')) return;
      x = clamp(x || 0, EDGE_PIXELS, stage.size.cssWidth - EDGE_PIXELS);
      y = clamp(y || 0, EDGE_PIXELS, stage.size.cssHeight - EDGE_PIXELS);
    }
    // Tenths are smooth enough, and far quicker to write out and read back.
    x = Math.round(x * 10) / 10;
    y = Math.round(y * 10) / 10;
    if (x === this.#x && y === this.#y) return;
    // `transform`, `scale` and `rotate` are left to the page.
    hotspot.style.translate = `${(this.#x = x)}px ${(this.#y = y)}px`;
  }

  #onScreen(): { x: number; y: number } {
    const place = placeOnScreen(this.#stage, this.point);
    this.inSight = place.visible;
    // What is behind the eye projects to the wrong side.
    if (!place.ahead) place.x = place.x < this.#stage.size.cssWidth / 2 ? Infinity : -Infinity;
    return place;
  }

  /** Gives whether it has a place. */
  #locate(): boolean {
    const { point } = this;
    const { node, values } = this.hotspot;
    if (!node.visible || !node.world || (this.#stage.sky && awaitsSky(node.parent))) return false;
    if (!values.direction) {
      for (let axis = 0; axis < 3; axis++) point[axis] = node.worldMatrix[12 + axis];
      return !values.follow || !!this.#follower?.carry(point);
    }
    const { sky, viewpoint } = this.#stage;
    const [middleHeading, middlePitch] = centerOfImage((sky?.source as PanoramaSource | undefined)?.panorama?.layout);
    const heading = (middleHeading - values.direction[0]) * RADIANS_PER_DEGREE;
    const pitch = (middlePitch + values.direction[1]) * RADIANS_PER_DEGREE;
    vec3.set(point, Math.cos(pitch) * Math.sin(heading), Math.sin(pitch), Math.cos(pitch) * Math.cos(heading));
    if (sky) vec3.transformMat3(point, point, sky.axes);
    vec3.scaleAndAdd(
      point,
      viewpoint.camera.position,
      point,
      Math.min(FAR_METRES, 0.99 * Number(this.#stage.values.far) || FAR_METRES),
    );
    return true;
  }
}

export default (hotspot: GlHotspot): Feature => new Pin(hotspot);
