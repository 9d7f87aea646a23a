import { define } from '../core/define.js';
import { GlParticles } from './gl-particles.js';

define('gl-particles', GlParticles);

declare global {
  interface HTMLElementTagNameMap {
    'gl-particles': GlParticles;
  }
}

export { GlParticles };
