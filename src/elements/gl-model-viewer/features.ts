import type { FeatureEntry } from '../core/features.js';
import type { ModelController } from '../model/model-controller.js';
import type { ViewerValues } from './attributes.js';

export type ViewerModel = ModelController<ViewerValues>;

/** What only a viewer may switch on. */
export const VIEWER_FEATURES: FeatureEntry<ViewerModel>[] = [
  [(values) => values.explode, () => import('./features/explode.js')],
  [(values) => values.section, () => import('./features/section.js')],
  [(values) => values.shadowIntensity, () => import('./features/shadow.js')],
  [(values) => values.tool === 'select', () => import('./features/select.js')],
  [(values) => values.tool === 'measure', () => import('./features/ruler.js')],
  [(values) => values.droppable, () => import('./features/drop.js')],
  [(values) => values.ar, () => import('./features/ar.js'), true],
  [(values) => /parts/.test(values.hud), () => import('./features/parts-list.js')],
  [(values) => /dimensions/.test(values.hud), () => import('./features/dimensions.js')],
  [(values) => /variants|animation|explode|section/.test(values.hud), () => import('./features/model-controls.js')],
];
