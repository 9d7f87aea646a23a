import { resolve } from 'node:path';

const WITH_LOADING = ['elements/view/features/orbit.ts', 'scene/slices.ts', 'assets/breathe.ts'];

/**
 * Left alone, rollup makes a chunk for every different set of importers, and dozens of tiny files compress badly.
 * Each of these chunks takes the modules, of those still left, that all of its lists of files reach statically.
 */
const GROUPS = {
  view: [
    ['gl-model-viewer.ts'],
    ['gl-particles.ts', 'scene/light.ts'],
    ['gl-water.ts', 'scene/light.ts', 'scene/limits.ts'],
  ],
  loading: [
    ['gl-model-viewer.ts', ...WITH_LOADING],
    ['gl-skybox.ts', ...WITH_LOADING],
  ],
  models: [['gl-model-viewer.ts', 'scene/modes.ts'], ['gl-scene.ts']],
  jobs: [['assets/jobs.ts']],
  plain: [['assets/run-parser.ts', 'formats/guess.ts', 'elements/model/warm-up.ts', 'render/mesh/phong.ts']],
  placing: [['gl-particles.ts'], ['gl-water.ts'], ['gl-scene.ts']],
};

function reach(files, getModuleInfo) {
  const reached = new Set(files.map((file) => resolve('src', file)));
  for (const id of reached) for (const imported of getModuleInfo(id).importedIds) reached.add(imported);
  return reached;
}

export function sharedChunks() {
  let groups;
  return (id, { getModuleInfo }) => {
    groups ??= Object.entries(GROUPS).map(([name, lists]) => [name, lists.map((files) => reach(files, getModuleInfo))]);
    return groups.find(([, reaches]) => reaches.every((reached) => reached.has(id)))?.[0];
  };
}
