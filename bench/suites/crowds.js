import { FRAMES, LOAD } from '../harness/measures.js';
import { largeTextures, manyMaterials, skinnedWorms, tinyParts } from '../inputs/crowds.js';
import { gltfSides } from './gltf.js';
import { atTwoSizes } from './sizes.js';

const crowd = (things, count, model, targets = { ...LOAD, ...FRAMES }) =>
  atTwoSizes(count, (size, words) => ({ title: things.replace('#', words), ...gltfSides(model(size)), targets }));

export default [
  ...crowd('Load and orbit # tiny parts', 1000, tinyParts),
  ...crowd('Load and orbit # materials', 100, manyMaterials),
  ...crowd('Large textures: load # of 4096 × 2048', 1, largeTextures, LOAD),
  ...crowd('Skinning: load and orbit # worms of 16 joints', 20, (count) => ({
    ...skinnedWorms(count),
    animated: true,
  })),
];
