export { GlScene } from './elements/gl-scene/register.js';
export { GlGroup } from './elements/gl-group/register.js';
export { GlMesh } from './elements/gl-mesh/register.js';
export * from './elements/view/exports.js';
