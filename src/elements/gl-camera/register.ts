import { define } from '../core/define.js';
import { GlCamera } from './gl-camera.js';

define('gl-camera', GlCamera);

declare global {
  interface HTMLElementTagNameMap {
    'gl-camera': GlCamera;
  }
}

export { GlCamera };
