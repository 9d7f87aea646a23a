import { define } from '../core/define.js';
import { GlHud } from './gl-hud.js';

define('gl-hud', GlHud);

declare global {
  interface HTMLElementTagNameMap {
    'gl-hud': GlHud;
  }
}

export { GlHud };
