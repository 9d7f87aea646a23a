import { vec3 } from 'gl-matrix';
import { centerOf, isEmpty } from '../../scene/bounds.js';
import { LightNode } from '../../scene/light.js';
import { MAX_LIGHTS, MAX_SHADOWS } from '../../scene/limits.js';
import { RADIANS_PER_DEGREE, type Vec3 } from '../../scene/math.js';
import { AIM_ATTRIBUTES, aimNode, isGiven } from '../core/aim.js';
import {
  color,
  DEGREES,
  flag,
  keyword,
  METRES,
  number,
  type AttributeTable,
  type PropertiesOf,
  type ValuesOf,
} from '../core/attribute-types.js';
import { PlacedTag } from '../core/child.js';
import { readColor, toLinear } from '../core/colors.js';
import { warn } from '../core/events.js';
import type { Changed } from '../core/tag.js';
import type { Stage } from '../view/stage.js';

const ATTRIBUTES = {
  ...AIM_ATTRIBUTES,
  /** Parallel rays like the sun's, a bulb, a cone, or even light from all around. */
  type: keyword(['directional', 'point', 'spot', 'ambient']),
  /** The light's colour. */
  color: color('white'),
  /** At 1, white that faces it shows as white: at its target, or 3 m from a lamp that has none. Ambient light gives half. */
  intensity: number(1, { min: 0 }),
  /** A point or spot light fades out by this distance. 0 is no limit. */
  range: number(0, { units: METRES, min: 0 }),
  /** From a spot's axis to its edge. */
  angle: number(30, { units: DEGREES, min: 0.1, max: 90 }),
  /** Things cast shadows in it. */
  shadow: flag(),
};

const ORIGIN = [0, 0, 0];
/** Toward a light that was given no place: above the left shoulder of a camera that was given none. */
const USUAL_DIRECTION = vec3.normalize([0, 0, 0], [-0.55, 0.75, 0.45]);
const USUAL_REACH_METRES = 3;
const AMBIENT_SHARE = 0.5;
/** Of a spot's angle, the part that has its full strength. */
const SPOT_CORE = 0.7;
/** A lamp that places itself stands this many of the content's diagonals from its middle. */
const STANDOFF = 0.8;

/**
 * A light in the world of the view around it. Beside it, the studio light is only a fill.
 *
 * @tag gl-light
 * @fires warning
 */
export class GlLight extends PlacedTag {
  static override attributeTable: AttributeTable = ATTRIBUTES;
  /** @internal */
  declare readonly values: ValuesOf<typeof ATTRIBUTES>;

  readonly #lamp = this.node.add(new LightNode({ type: 'ambient', color: [0, 0, 0] }));
  #color: Vec3 = [1, 1, 1];
  /** The content that a lamp with no place has placed itself by. */
  #subject?: { middle: Vec3; size: number };

  protected override apply(changed: Changed, stage: Stage): void {
    super.apply(changed, stage);
    const { values } = this;
    if (changed('color')) this.#color = toLinear(readColor(this, 'color', values.color) ?? [1, 1, 1, 1]);
    // Inside another tag, a lamp is at that tag's origin.
    const roams = /point|spot/.test(values.type) && !isGiven(values.position) && this.node.parent === stage.host.node;
    stage.tickers[roams ? 'add' : 'delete'](this.#followContent);
    if (!roams) this.#subject = undefined;
    this.#shine();
    if (changed('type', 'shadow', 'hidden') && stage.world.lights.size > MAX_SHADOWS) this.#checkLimits(stage);
  }

  #checkLimits({ world }: Stage): void {
    world.update();
    const lamps = [...world.lights].filter(({ light, visible }) => visible && light.type !== 'ambient');
    if (lamps.length > MAX_LIGHTS && lamps.includes(this.#lamp)) {
      warn(this, 'limit', `a view shines at most ${MAX_LIGHTS} lights, so some are left out.`);
    } else if (this.values.shadow && lamps.filter(({ light }) => light.shadow).length > MAX_SHADOWS) {
      warn(this, 'limit', `at most ${MAX_SHADOWS} lights of a view cast shadows, so some cast none.`);
    }
  }

  protected override leave(stage: Stage): void {
    super.leave(stage);
    stage.tickers.delete(this.#followContent);
  }

  /** Moves only for a great change, so that a lamp stays put over something that is animated. */
  readonly #followContent = (): boolean => {
    const bounds = this.stage?.world.bounds;
    if (!bounds || isEmpty(bounds)) return false;
    const subject = this.#subject;
    const size = vec3.distance(bounds.min, bounds.max);
    let drift = subject ? Math.abs(size - subject.size) : Infinity;
    for (let axis = 0; subject && axis < 3; axis++) {
      drift += Math.abs((bounds.min[axis] + bounds.max[axis]) / 2 - subject.middle[axis]);
    }
    // While files are still arriving it follows exactly, or their order would decide where it ends up.
    if (size && drift > (this.stage!.status.revealed ? size / 2 : 0)) {
      this.#subject = { middle: centerOf(bounds), size };
      this.#shine();
    }
    return false;
  };

  #shine(): void {
    const { values } = this;
    const { type, intensity, range, angle, shadow, rotation } = values;
    const subject = this.#subject;
    const distant = type === 'directional';
    const focus = isGiven(values.target) ? values.target : (subject?.middle ?? ORIGIN);
    let { position } = values;
    if (!isGiven(position)) {
      const standoff = subject ? subject.size * STANDOFF : Number(distant);
      position = standoff ? (vec3.scaleAndAdd([0, 0, 0], focus, USUAL_DIRECTION, standoff) as Vec3) : ORIGIN;
    }
    const aimed = isGiven(values.target) || (type === 'point' ? subject : !rotation.some(Boolean));
    const reach = aimNode(this.node, values, position, aimed ? focus : position) || USUAL_REACH_METRES;
    // A matte surface gives back irradiance over π, and a lamp's falls with the square of the distance.
    const scale = intensity * (type === 'ambient' ? AMBIENT_SHARE : Math.PI * (distant ? 1 : reach ** 2));
    const outerAngle = angle * RADIANS_PER_DEGREE;
    this.#lamp.light = {
      type,
      color: vec3.scale([0, 0, 0], this.#color, scale) as Vec3,
      range,
      innerAngle: outerAngle * SPOT_CORE,
      outerAngle,
      shadow,
      dimsStudio: true,
    };
  }
}

export interface GlLight extends PropertiesOf<typeof ATTRIBUTES> {}
