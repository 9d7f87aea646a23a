export { GlSkybox } from './elements/gl-skybox/register.js';
export * from './elements/view/exports.js';
