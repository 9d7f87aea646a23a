import type { Feature as AnyFeature, FeatureEntry } from '../core/features.js';
import type { ViewValues } from './attributes.js';
import type { Stage } from './stage.js';

export type Feature = AnyFeature<keyof ViewValues>;

/** What any view may switch on. */
export const VIEW_FEATURES: FeatureEntry<Stage>[] = [
  [(values) => values.cameraControls === 'orbit', () => import('./features/orbit.js')],
  [(values) => values.cameraControls === 'look', () => import('./features/look.js')],
  [(values) => /walk|fly/.test(values.cameraControls), () => import('./features/first-person.js')],
  [(values) => values.environmentImage || values.skyboxImage, () => import('./features/environment.js')],
  [(values) => values.fog !== 'none', () => import('./features/fog.js')],
  [(values) => values.bloom, () => import('./features/bloom.js')],
  [
    ({ hud, pointerLock }) => /toolbar|stats|crosshair|help|fullscreen/.test(hud) || (pointerLock && hud !== 'none'),
    () => import('./features/hud-extras.js'),
  ],
  [(values) => /axes|views/.test(values.hud), () => import('./features/compass.js')],
  [(values) => /grid/.test(values.hud), () => import('./features/grid.js')],
];
