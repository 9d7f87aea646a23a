import type { Geometry } from '../../scene/geometry.js';
import { colorFaces, colorVertices, createGeometry } from '../../scene/shapes/own-geometry.js';
import { createShape, TUBE_METRES } from '../../scene/shapes/shapes.js';
import { readColor } from '../core/colors.js';
import { warn } from '../core/events.js';
import type { Tag } from '../core/tag.js';
import type { MeshValues } from './attributes.js';
import { keyOf } from './pool.js';

/** sRGB and alpha for each colour. */
const readColors = (tag: Tag, name: string, colors?: string[] | Float32Array) =>
  Array.isArray(colors) ? new Float32Array(colors.flatMap((css) => readColor(tag, name, css) ?? [1, 1, 1, 1])) : colors;

/** What a tag's geometry depends on, and how to make it. `make` warns of faults, and gives nothing if nothing is left. */
export function planGeometry(tag: Tag, values: MeshValues): { key: string; make(): Geometry | undefined } {
  const { shape, subdivisions, positions, normals, uvs, indices, mode } = values;
  const vertexColors = readColors(tag, 'vertexColors', values.vertexColors);
  const faceColors = readColors(tag, 'faceColors', values.faceColors);
  const source = positions ? [positions, normals, uvs, indices].map(keyOf).join('|') : `${shape} ${subdivisions}`;
  const complain = (problem: string) => warn(tag, 'attribute', problem);

  function make() {
    // An empty list is a mesh whose data has yet to come.
    if (positions?.length === 0) return;
    let geometry = positions
      ? createGeometry({ mode, positions, normals, uvs, indices }, complain)
      : createShape(shape, subdivisions && Math.round(subdivisions));
    if (geometry && vertexColors) geometry = colorVertices(geometry, vertexColors, complain);
    if (geometry && faceColors) geometry = colorFaces(geometry, faceColors);
    if (positions || mode !== 'points') return geometry;
    return {
      ...geometry!,
      mode,
      indices: undefined,
      faces: undefined,
      attributes: { ...geometry!.attributes, normal: undefined },
    };
  }
  return { key: `${source} ${mode} ${keyOf(vertexColors)} ${keyOf(faceColors)}`, make };
}

/** The factors that take the geometry to `size`. */
export function scaleOf({ size, shape, positions }: MeshValues): number[] {
  const [x, y = x, z] = size;
  if (!positions && shape === 'plane') return [x, 1, z ?? y];
  return [x, y, z === undefined ? x : !positions && shape === 'torus' ? z / TUBE_METRES : z];
}
