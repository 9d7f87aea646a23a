export * from './gl-model-viewer.js';
export * from './gl-scene.js';
export * from './gl-skybox.js';
export { GlParticles, type BurstOrigin } from './gl-particles.js';
