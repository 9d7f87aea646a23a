// The parts of the reader that a still model with plain materials does without. They load together, on first need.
export { keepWhole } from './broken-faces.js';
export { startClips } from './clips.js';
export { readInstances, splitMirrored } from './instances.js';
export { extendMaterial } from './material-extensions.js';
export { readSkin, repairInfluences } from './skins.js';
export { substitute } from './sparse.js';
export { dropUnusedVertices } from './unused-vertices.js';
