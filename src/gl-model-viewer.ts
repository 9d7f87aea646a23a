export { GlModelViewer } from './elements/gl-model-viewer/register.js';
export type { Measurements, ModelInfo } from './elements/model/model-controller.js';
export * from './elements/view/exports.js';
