import { define } from '../core/define.js';
import { GlHotspot } from './gl-hotspot.js';

define('gl-hotspot', GlHotspot);

declare global {
  interface HTMLElementTagNameMap {
    'gl-hotspot': GlHotspot;
  }
}

export { GlHotspot };
