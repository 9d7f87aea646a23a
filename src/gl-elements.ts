export * from './gl-model-viewer.js';
export * from './gl-scene.js';
export * from './gl-skybox.js';
export { GlModel } from './elements/gl-model/register.js';
export { GlParticles, type BurstOrigin } from './gl-particles.js';
export { GlLight } from './elements/gl-light/register.js';
