import type { TextureMap } from '../../scene/material.js';
import type { AttributeTable, PropertiesOf } from '../core/attribute-types.js';
import { PlacedTag } from '../core/child.js';
import type { Changed } from '../core/tag.js';
import { CameraImage } from '../../effects/camera/camera-image.js';
import type { TextureTag } from '../model/texture-tag.js';
import type { Stage } from '../view/stage.js';
import { CAMERA_ATTRIBUTES, type CameraValues } from './attributes.js';
import { Inset } from './inset.js';
import { Lens } from './lens.js';

const TEXTURE_PIXELS = [512, 512];
const INSET_CSS_PIXELS = [160, 160];

/**
 * A second camera. It draws the world for any `<gl-mesh>` whose `texture` names it, and inside `<gl-hud>` into its own box.
 *
 * @tag gl-camera
 * @fires warning
 */
export class GlCamera extends PlacedTag implements TextureTag {
  static override attributeTable: AttributeTable = CAMERA_ATTRIBUTES;
  /** @internal */
  declare readonly values: CameraValues;

  readonly #image = new CameraImage();
  /** @internal */
  readonly textureMap: TextureMap = { image: this.#image };
  #lens?: Lens;
  #inset?: Inset;

  protected override apply(changed: Changed, stage: Stage): void {
    super.apply(changed, stage);
    const { resolution } = this.values;
    const lens = (this.#lens ??= new Lens(this, stage));
    const [width, height] = resolution ?? TEXTURE_PIXELS;
    this.#image.show(lens, width, height);
    lens.apply();
    if (lens.inHud)
      (this.#inset ??= new Inset(this, lens, stage)).resize(resolution ?? INSET_CSS_PIXELS, this.values.alt);
    else this.#closeInset();
  }

  /** A move within a view changes no attribute, but may lead into the HUD or out of it. */
  override connectedCallback(): void {
    super.connectedCallback();
    this.reapply('position');
  }

  protected override leave(stage: Stage): void {
    super.leave(stage);
    this.#closeInset();
    this.#lens = undefined;
    this.#image.show(undefined, 1, 1);
    stage.world.changed();
  }

  #closeInset(): void {
    this.#inset?.dispose();
    this.#inset = undefined;
  }
}

export interface GlCamera extends PropertiesOf<typeof CAMERA_ATTRIBUTES> {}
