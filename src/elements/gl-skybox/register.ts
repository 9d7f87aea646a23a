import { define } from '../core/define.js';
import { GlSkybox } from './gl-skybox.js';

define('gl-skybox', GlSkybox);

declare global {
  interface HTMLElementTagNameMap {
    'gl-skybox': GlSkybox;
  }
}

export { GlSkybox };
