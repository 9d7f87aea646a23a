export * from './gl-model-viewer.js';
export { GlModel } from './elements/gl-model/register.js';
