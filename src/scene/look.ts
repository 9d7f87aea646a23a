import type { SkyLight } from './environment.js';
import type { Vec3 } from './math.js';

export type ToneMapping = 'neutral' | 'aces' | 'agx' | 'none';

export interface Sun {
  /** Toward it, of unit length. */
  direction: Vec3;
  /** The linear irradiance on a surface that faces it. Black once it has set. */
  color: Vec3;
}

/** How a view's world is lit from afar, and how its light becomes colours on screen. */
export interface Look {
  exposure: number;
  toneMapping: ToneMapping;
  environment: SkyLight | 'studio' | 'none';
  environmentIntensity: number;
  /** The environment's own axes in the world, column by column. */
  readonly environmentAxes: number[];
}

export const createLook = (): Look => ({
  exposure: 1,
  toneMapping: 'neutral',
  environment: 'studio',
  environmentIntensity: 1,
  environmentAxes: [1, 0, 0, 0, 1, 0, 0, 0, 1],
});
