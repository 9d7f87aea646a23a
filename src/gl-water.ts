export { GlWater } from './elements/gl-water/register.js';
export * from './elements/view/exports.js';
