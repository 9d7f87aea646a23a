export type { BurstOrigin } from './elements/gl-particles/gl-particles.js';
export { GlParticles } from './elements/gl-particles/register.js';
export * from './elements/view/exports.js';
