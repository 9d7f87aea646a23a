import { cornerCount, CORNERS, toFloats, type Geometry } from '../../scene/geometry.js';
import { gatherAttribute, gatherVertices, indexList } from '../../scene/shapes/vertices.js';
export { default as glsl } from './quads.glsl';

const QUAD = [0, 1, 2, 0, 2, 3];
const made = new WeakMap<Geometry, Geometry>();

/** Four vertices for each line or point. A line's first two are at its start, and `tangent` holds its other end. */
export function quadsOf(geometry: Geometry): Geometry {
  if (!made.has(geometry)) {
    const { mode, attributes, indices } = geometry;
    const corners = CORNERS[mode];
    const count = Math.floor(cornerCount(geometry) / corners);
    const sources = new Uint32Array(count * 4).map((_, vertex) => {
      const corner = Math.floor((vertex * corners) / 4);
      return indices?.[corner] ?? corner;
    });
    const otherEnds = sources.map((_, vertex) => sources[vertex ^ 2]);
    const tangent = gatherAttribute({ data: toFloats(attributes.position, 3), size: 3 }, otherEnds);
    made.set(geometry, {
      ...geometry,
      mode: 'triangles',
      standsFor: mode as 'lines' | 'points',
      attributes: { ...gatherVertices({ ...attributes, tangent: undefined }, sources), tangent },
      indices: indexList(count * 6, count * 4).map((_, at) => Math.floor(at / 6) * 4 + QUAD[at % 6]),
    });
  }
  return made.get(geometry)!;
}
