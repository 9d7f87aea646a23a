export { GlScene } from './elements/gl-scene/register.js';
export { GlCamera } from './elements/gl-camera/register.js';
export { GlGroup } from './elements/gl-group/register.js';
export { GlLight } from './elements/gl-light/register.js';
export { GlMesh } from './elements/gl-mesh/register.js';
export { GlModel } from './elements/gl-model/register.js';
export * from './elements/view/exports.js';
