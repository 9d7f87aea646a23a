import { vec3 } from 'gl-matrix';
import { targetFor, type TargetKind } from '../../gl/target.js';
import { Layer, type Drawable } from '../../render/effect.js';
import { Frame } from '../../render/frame.js';
import { Camera } from '../../scene/camera.js';
import { RADIANS_PER_DEGREE } from '../../scene/math.js';
import { World } from '../../scene/world.js';

/** The strip runs from the horizon up by this angle. */
const HEIGHT_DEGREES = 6;
/** The tangent of how far it reaches to either side. */
const HALF_WIDTH = 1.5;
const [WIDTH_PIXELS, HEIGHT_PIXELS] = [64, 8];

/** The sky just above the horizon ahead of one camera, drawn small, for fog to take its colour from. */
export class Horizon {
  readonly #frame: Frame;
  readonly #kind: TargetKind = { color: 'bytes', mips: true };
  readonly #heading = new Float32Array(4);

  constructor({ look }: Frame) {
    this.#frame = new Frame(new World(), new Camera(), look);
  }

  /** Sets the uniforms of `fog.glsl`. Gives whether there is a sky. */
  draw(outer: Frame): boolean {
    const frame = this.#frame;
    const { camera } = frame;
    const skies = frame.world.effects;
    const { effects } = outer.world;
    for (const sky of skies) if (!effects.has(sky)) skies.delete(sky);
    for (const effect of effects) if ((effect as Partial<Drawable>).layer === Layer.background) skies.add(effect);
    if (!skies.size) return false;

    const { right, position } = outer.camera;
    const length = Math.hypot(right[0], right[2]);
    const x = length ? right[0] / length : 1;
    const z = length ? right[2] / length : 0;
    const slope = Math.tan((HEIGHT_DEGREES * RADIANS_PER_DEGREE) / 2);
    vec3.copy(camera.position, position);
    vec3.set(camera.target, position[0] + z, position[1] + slope, position[2] - x);
    camera.fieldOfView = HEIGHT_DEGREES;
    camera.aspect = HALF_WIDTH / slope;
    camera.update();

    const target = targetFor(outer.gpu, this.#kind).resize(WIDTH_PIXELS, HEIGHT_PIXELS);
    frame.renderFor(outer, target);
    target.color!.makeMips();
    this.#heading[0] = x / (2 * HALF_WIDTH);
    this.#heading[1] = z / (2 * HALF_WIDTH);
    this.#heading[2] = z;
    this.#heading[3] = -x;
    outer.uniforms.fogHeading = this.#heading;
    outer.uniforms.fogHorizon = target.color;
    return true;
  }
}
