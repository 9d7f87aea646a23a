export type { BurstOrigin } from './elements/gl-particles/burst-origin.js';
export { GlParticles } from './elements/gl-particles/register.js';
export * from './elements/view/exports.js';
