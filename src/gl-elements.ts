export * from './gl-model-viewer.js';
export * from './gl-scene.js';
export * from './gl-skybox.js';
export { GlParticles, type BurstOrigin } from './gl-particles.js';
export { GlLight } from './elements/gl-light/register.js';
export { GlCamera } from './elements/gl-camera/register.js';
