import { define } from '../core/define.js';
import { GlWater } from './gl-water.js';

define('gl-water', GlWater);

declare global {
  interface HTMLElementTagNameMap {
    'gl-water': GlWater;
  }
}

export { GlWater };
