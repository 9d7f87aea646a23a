import { define } from '../core/define.js';
import { GlScene } from './gl-scene.js';

define('gl-scene', GlScene);

declare global {
  interface HTMLElementTagNameMap {
    'gl-scene': GlScene;
  }
}

export { GlScene };
