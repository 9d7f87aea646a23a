import { define } from '../core/define.js';
import { GlMaterial } from './gl-material.js';

define('gl-material', GlMaterial);

declare global {
  interface HTMLElementTagNameMap {
    'gl-material': GlMaterial;
  }
}

export { GlMaterial };
