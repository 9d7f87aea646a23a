import type { Environment } from './environment.js';

export type ToneMapping = 'neutral' | 'aces' | 'agx' | 'none';

/** How a view's world is lit from afar, and how its light becomes colours on screen. */
export interface Look {
  exposure: number;
  toneMapping: ToneMapping;
  environment: Environment | 'studio' | 'none';
  environmentIntensity: number;
  /** Radians about +Y. */
  environmentRotation: number;
}

export const createLook = (): Look => ({
  exposure: 1,
  toneMapping: 'neutral',
  environment: 'studio',
  environmentIntensity: 1,
  environmentRotation: 0,
});
