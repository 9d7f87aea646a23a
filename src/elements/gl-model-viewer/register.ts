import { define } from '../core/define.js';
import { GlModelViewer } from './gl-model-viewer.js';

define('gl-model-viewer', GlModelViewer);

declare global {
  interface HTMLElementTagNameMap {
    'gl-model-viewer': GlModelViewer;
  }
}

export { GlModelViewer };
