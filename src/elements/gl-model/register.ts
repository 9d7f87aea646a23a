import { define } from '../core/define.js';
import { GlModel } from './gl-model.js';

define('gl-model', GlModel);

declare global {
  interface HTMLElementTagNameMap {
    'gl-model': GlModel;
  }
}

export { GlModel };
