import { define } from '../core/define.js';
import { GlMesh } from './gl-mesh.js';

define('gl-mesh', GlMesh);

declare global {
  interface HTMLElementTagNameMap {
    'gl-mesh': GlMesh;
  }
}

export { GlMesh };
