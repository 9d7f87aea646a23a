import type { PanoramaLayout } from '../../scene/environment.js';
import type { Vec3 } from '../../scene/math.js';
import { centerOfImage } from '../../scene/panorama-center.js';
import type { AttributeTable, PropertiesOf, ValuesOf } from '../core/attribute-types.js';
import type { Changed } from '../core/tag.js';
import { Rank, Skies } from '../sky/skies.js';
import { cameraControls, orbit, VIEW_ATTRIBUTES } from '../view/attributes.js';
import type { Stage } from '../view/stage.js';
import { View } from '../view/view.js';
import { SKYBOX_ATTRIBUTES } from './attributes.js';
import { SkyController } from './sky-controller.js';
import { Tour } from './tour.js';

/** So short that the eye is as good as at the target, where the photograph was taken. */
const RADIUS = '0.001m';

const ATTRIBUTES = {
  ...VIEW_ATTRIBUTES,
  ...SKYBOX_ATTRIBUTES,
  /** How the visitor moves the camera. With `none` the view is no Tab stop. */
  cameraControls: cameraControls('look'),
  /** The heading that the camera looks away from, and its angle up from −Y. `auto` faces the image's centre. */
  cameraOrbit: orbit('auto auto auto'),
};

/** The orbit that faces the middle of an image or, with none, the sky above the horizon. */
function startingOrbit(layout?: PanoramaLayout): string {
  const [heading, pitch] = centerOfImage(layout);
  return `${heading > 0 ? heading - 180 : heading + 180}deg ${layout ? 90 + pitch : 112}deg ${RADIUS}`;
}

/**
 * A panorama, a cube map or an atmosphere. Alone it is a 360° viewer; inside a view it is the background and the light.
 *
 * @tag gl-skybox
 * @fires load, progress, error, warning, pick-miss, camera-change, context-lost, context-restored
 */
export class GlSkybox extends View {
  static override attributeTable: AttributeTable = ATTRIBUTES;
  /** @internal */
  declare readonly values: ValuesOf<typeof ATTRIBUTES>;

  readonly #sky: SkyController = new SkyController(this, () => this.#settled());
  #tour?: Tour;
  /** Whose centre the camera starts on: this tag's sky, or the first of a tour inside it. */
  #opening = this.#sky;
  #orbit = startingOrbit();

  protected override get nests(): boolean {
    return true;
  }

  protected override get usualOrbit(): string {
    return this.#orbit;
  }

  protected override get usualFieldOfView(): number {
    return 70;
  }

  /** @internal Its image has loaded or failed, or it names none. */
  get settled(): boolean {
    return this.#sky.settled;
  }

  protected override apply(changed: Changed, stage: Stage): void {
    this.#sky.apply(changed);
    if (this.alone) {
      this.node.hidden = false;
      if (changed()) this.#sky.show(stage, Rank.ownView);
      this.#aim();
    } else {
      this.#tour = stage.service(Tour);
      this.#tour.stops.add(this.#sky);
      if (changed('hidden', 'src', 'faces')) this.#tour.update();
    }
    super.apply(changed, stage);
  }

  #settled(): void {
    this.#tour?.update();
    const { stage } = this;
    if (!(stage?.host instanceof GlSkybox)) return;
    if (!stage.status.revealed && this.#tour?.current === this.#sky) stage.host.#opening = this.#sky;
    stage.host.#aim();
  }

  /** Sets where the camera starts. While an image loads, it stays where it is. */
  #aim(): void {
    const { values } = this;
    const before = `${this.#orbit}${values.cameraPosition}`;
    const eye: Vec3 = [0, values.ground, 0];
    this.ownStage().viewpoint.rig.center = eye;
    if (this.#opening.settled) this.#orbit = startingOrbit(this.#opening.layout);
    // With a target and no orbit, it is the eye that stays in the middle.
    const aimed = Object.hasOwn(values, 'cameraTarget') && !Object.hasOwn(values, 'cameraOrbit');
    this.usePreset(aimed ? { cameraPosition: eye } : undefined);
    if (before !== `${this.#orbit}${values.cameraPosition}`) this.reapply('cameraOrbit');
  }

  /** Takes the camera back to where the markup puts it: by default, the centre of the image that shows now. */
  override resetCamera(): void {
    const { stage } = this;
    if (stage?.host === this) {
      this.#opening = stage.service(Tour).current ?? this.#sky;
      this.#aim();
    }
    super.resetCamera();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A move within the view may have changed which sky is first.
    this.#tour?.update();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#tour?.update();
  }

  protected override leave(stage: Stage): void {
    super.leave(stage);
    this.#sky.leave();
    if (!this.#tour) stage.service(Skies).offer(Rank.ownView);
    this.#tour?.stops.delete(this.#sky);
    this.#tour?.update();
    this.#tour = undefined;
  }
}

export interface GlSkybox extends PropertiesOf<typeof SKYBOX_ATTRIBUTES> {}
