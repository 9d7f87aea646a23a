import { addPoint, emptyBounds } from '../bounds.js';
import { CORNERS, faceOf, vertexCount, type Attribute, type Attributes, type Geometry } from '../geometry.js';
import { gatherVertices, indexList } from './vertices.js';
import { MAX_VERTICES } from '../limits.js';
import { MODES } from '../modes.js';

/** In the order of `MODES`. */
export const MODE_NAMES = [
  'points',
  'lines',
  'line-loop',
  'line-strip',
  'triangles',
  'triangle-strip',
  'triangle-fan',
] as const;

/** Geometry as a page writes it. */
export interface GeometryLists {
  mode: (typeof MODE_NAMES)[number];
  positions: Float32Array;
  normals?: Float32Array;
  uvs?: Float32Array;
  /** Not yet known to be whole numbers. */
  indices?: Float64Array;
}

type Complain = (problem: string) => void;

/** Keeps the primitives whose vertices all exist. Gives nothing if there are none. */
export function createGeometry(lists: GeometryLists, complain: Complain): Geometry | undefined {
  const { positions, indices } = lists;
  const [mode, fewer, cornerOf] = MODES[MODE_NAMES.indexOf(lists.mode)];
  const corners = CORNERS[mode];
  const vertices = Math.floor(positions.length / 3);
  const length = indices?.length ?? vertices;
  const count = cornerOf ? Math.max(length - fewer!, 0) : Math.floor(length / corners);
  if (Math.max(vertices, length) > MAX_VERTICES) return void complain(`it has over ${MAX_VERTICES} vertices.`);
  if (positions.length % 3) complain(`positions has ${positions.length} numbers: expected 3 for each vertex.`);
  if (!count || (!cornerOf && length % corners)) {
    complain(
      `${indices ? 'indices' : 'positions'} gives ${length} vertices: expected ${corners} for each of the ${mode}.`,
    );
  }

  const list = indexList(count * corners, vertices);
  const faces = new Uint32Array(count);
  const bounds = emptyBounds();
  let kept = 0;
  let missing: number | undefined;
  for (let primitive = 0; primitive < count; primitive++) {
    let whole = true;
    for (let c = 0; c < corners; c++) {
      const corner = cornerOf ? cornerOf(primitive, c, length) : primitive * corners + c;
      const vertex = indices ? indices[corner] : corner;
      list[kept * corners + c] = vertex;
      if (vertex >= 0 && vertex < vertices && Number.isInteger(vertex)) continue;
      whole = false;
      missing ??= vertex;
    }
    if (whole) faces[kept++] = primitive;
  }
  if (kept < count) {
    complain(`indices has ${missing}, so ${count - kept} of the ${mode} are left out: expected 0 to ${vertices - 1}.`);
  }
  if (!kept) return;
  for (let corner = 0; corner < kept * corners; corner++) {
    const at = list[corner] * 3;
    addPoint(bounds, positions[at], positions[at + 1], positions[at + 2]);
  }

  const attribute = (name: 'normals' | 'uvs', size: number) => {
    const data = lists[name];
    if (!data || data.length === vertices * size) return data && { data, size };
    complain(
      `${name} has ${data.length} numbers, and was ignored: expected ${vertices * size}, ${size} for each vertex.`,
    );
  };
  const position = { data: positions.subarray(0, vertices * 3), size: 3 };
  return {
    mode,
    attributes: { position, normal: attribute('normals', 3), uv: attribute('uvs', 2) },
    indices: indices || cornerOf ? list.subarray(0, kept * corners) : undefined,
    faces: kept < count ? faces.subarray(0, kept) : undefined,
    bounds,
  };
}

/** `colors` has 3 or 4 sRGB terms for each vertex. */
export function colorVertices(geometry: Geometry, colors: Float32Array, complain: Complain): Geometry {
  const vertices = vertexCount(geometry);
  const size = colors.length / vertices;
  if (size === 3 || size === 4) {
    return {
      ...geometry,
      attributes: { ...geometry.attributes, color: { data: colors, size } },
      srgbColors: true,
      faceted: false,
    };
  }
  complain(`vertex-colors was ignored: expected a colour, or 3 or 4 numbers, for each of the ${vertices} vertices.`);
  return geometry;
}

/** Gives each face vertices of its own, in one of `colors` (4 sRGB terms each). Too few colours repeat. */
export function colorFaces(geometry: Geometry, colors: Float32Array): Geometry {
  const { mode, indices, attributes } = geometry;
  const corners = CORNERS[mode];
  const length = indices?.length ?? vertexCount(geometry) - (vertexCount(geometry) % corners);
  const sources = new Uint32Array(length).map((_, corner) => indices?.[corner] ?? corner);
  const data = new Float32Array(length * 4).map((_, at) => {
    const face = faceOf(geometry, Math.floor(at / 4 / corners));
    return colors[(face * 4 + (at % 4)) % colors.length];
  });
  const color: Attribute = { data, size: 4 };
  const split: Attributes = { ...gatherVertices(attributes, sources), color };
  return { ...geometry, attributes: split, indices: undefined, srgbColors: true };
}
