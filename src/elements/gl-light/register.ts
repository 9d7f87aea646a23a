import { define } from '../core/define.js';
import { GlLight } from './gl-light.js';

define('gl-light', GlLight);

declare global {
  interface HTMLElementTagNameMap {
    'gl-light': GlLight;
  }
}

export { GlLight };
