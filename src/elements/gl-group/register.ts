import { define } from '../core/define.js';
import { GlGroup } from './gl-group.js';

define('gl-group', GlGroup);

declare global {
  interface HTMLElementTagNameMap {
    'gl-group': GlGroup;
  }
}

export { GlGroup };
