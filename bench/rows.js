import { inputsOf } from './harness/page.js';
import boxes from './suites/boxes.js';
import crowds from './suites/crowds.js';
import editing from './suites/editing.js';
import gltf from './suites/gltf.js';
import light from './suites/light.js';
import meshes from './suites/meshes.js';
import particles from './suites/particles.js';
import sky from './suites/sky.js';
import tools from './suites/tools.js';
import viewers from './suites/viewers.js';
import water from './suites/water.js';

const suites = { gltf, crowds, meshes, boxes, light, particles, sky, water, tools, editing, viewers };

export const rows = Object.entries(suites).flatMap(([suite, list]) =>
  list.map((row) => ({ ...row, suite, ours: [row.ours].flat() })),
);

/** The rows that a page can run by itself: they need neither the corpus nor a trace. */
export const visitorRows = rows.filter(
  (row) => !row.targets.addedScript && !inputsOf(row).some(({ corpus }) => corpus),
);
