import { vec3 } from 'gl-matrix';
import { GltfBuilder } from '../../test/support/gltf-builder.js';

const NUDGE = 1e-5;

/** The surface that `pointAt(u, v)` sweeps as each goes from 0 to 1, with its arrays named as in glTF. */
export function gridMesh(columns, rows, pointAt) {
  const count = (columns + 1) * (rows + 1);
  const [POSITION, NORMAL, TEXCOORD_0] = [3, 3, 2].map((size) => new Float32Array(size * count));
  const indices = new Uint32Array(6 * columns * rows);
  for (let at = 0, corner = 0; at < count; at++) {
    const [u, v] = [(at % (columns + 1)) / columns, Math.floor(at / (columns + 1)) / rows];
    const here = pointAt(u, v);
    const [along, across] = [pointAt(u + NUDGE, v), pointAt(u, v + NUDGE)].map((next) => vec3.sub(next, next, here));
    POSITION.set(here, 3 * at);
    NORMAL.set(vec3.normalize(along, vec3.cross(along, along, across)), 3 * at);
    TEXCOORD_0.set([u, v], 2 * at);
    if (u === 1 || v === 1) continue;
    indices.set([at, at + 1, at + columns + 2, at, at + columns + 2, at + columns + 1], corner);
    corner += 6;
  }
  return { POSITION, NORMAL, TEXCOORD_0, indices };
}

/** Adds a mesh's arrays to a glTF file, and gives the terms of a primitive that uses them. */
export function addArrays(file, { POSITION, NORMAL, TEXCOORD_0, indices }, { textured } = {}) {
  const [min, max] = [Array(3).fill(Infinity), Array(3).fill(-Infinity)];
  POSITION.forEach((value, at) => {
    min[at % 3] = Math.min(min[at % 3], value);
    max[at % 3] = Math.max(max[at % 3], value);
  });
  return {
    POSITION: file.accessor(POSITION, 'VEC3', { min, max }),
    NORMAL: file.accessor(NORMAL, 'VEC3'),
    ...(textured && { TEXCOORD_0: file.accessor(TEXCOORD_0, 'VEC2') }),
    indices: file.accessor(indices),
  };
}

/** A plastic whose colour follows from `index`. */
export function addMaterial(file, index, { pbr, ...terms } = {}) {
  const color = [0, 2, 4].map((phase) => 0.45 + 0.35 * Math.cos(index * 2.4 + phase));
  // No colour is near the page's.
  const baseColorFactor = [color[0], Math.max(color[1], 0.25), color[2], 1];
  const pbrMetallicRoughness = { baseColorFactor, metallicFactor: 0, roughnessFactor: 0.5, ...pbr };
  return file.add('materials', { name: `Paint ${index}`, pbrMetallicRoughness, ...terms });
}

/** A glTF file of one mesh. */
export function gridModel(mesh, color = 0) {
  const file = new GltfBuilder();
  file.meshNode({ ...addArrays(file, mesh), material: addMaterial(file, color) });
  return file;
}
