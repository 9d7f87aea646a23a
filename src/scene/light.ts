import type { Vec3 } from './math.js';
import { Node } from './node.js';
import type { World } from './world.js';

/** As KHR_lights_punctual has it: the light shines down its node's −Z. */
export interface Light {
  type: 'directional' | 'point' | 'spot' | 'ambient';
  /** Linear, with the intensity multiplied in: lux for a directional light, otherwise candela. */
  color: Vec3;
  /** Metres. Unlimited if absent. */
  range?: number;
  /** A spot's half angles, in radians. */
  innerAngle?: number;
  outerAngle?: number;
  /** Meshes cast shadows in it. */
  shadow?: boolean;
  /** The page chose it, so the studio light steps back to a fill. */
  dimsStudio?: boolean;
}

export class LightNode extends Node {
  constructor(public light: Light) {
    super();
  }

  protected override registry(world: World): Set<Node> {
    return world.lights;
  }
}
