export { GlHotspot } from './elements/gl-hotspot/register.js';
export { GlMaterial } from './elements/gl-material/register.js';
export * from './gl-model-viewer.js';
export * from './gl-particles.js';
export * from './gl-scene.js';
export * from './gl-skybox.js';
export * from './gl-water.js';
