import { vec3 } from 'gl-matrix';
import { cornerCount, toFloats, vertexCount, type Geometry } from '../../scene/geometry.js';

/** The test tries every vertex against every triangle, so it is given up beyond this many pairs: a few milliseconds. */
const MOST_PAIRS = 4e6;
/** Of the geometry's size. */
const TOLERANCE = 1e-4;

/** Neither a `flat` shape nor a closed, `convex` one can cast a shadow on itself. */
export type Form = 'flat' | 'convex' | 'other';

const forms = new WeakMap<Geometry, Form>();

export function formOf(geometry: Geometry): Form {
  if (!forms.has(geometry)) forms.set(geometry, classify(geometry));
  return forms.get(geometry)!;
}

function classify(geometry: Geometry): Form {
  const { min, max } = geometry.bounds;
  const size = vec3.distance(min, max);
  const slack = size * TOLERANCE;
  if (min.some((low, axis) => max[axis] - low <= slack)) return 'flat';
  const corners = cornerCount(geometry);
  if ((corners / 3) * vertexCount(geometry) > MOST_PAIRS) return 'other';

  const points = toFloats(geometry.attributes.position, 3);
  const cornerAt = (corner: number) => {
    const at = (geometry.indices?.[corner] ?? corner) * 3;
    return [points[at], points[at + 1], points[at + 2]];
  };
  // The faces' area vectors cancel where a surface is closed.
  const opening = [0, 0, 0];
  for (let corner = 0; corner + 2 < corners; corner += 3) {
    const [a, b, c] = [cornerAt(corner), cornerAt(corner + 1), cornerAt(corner + 2)];
    const normal = vec3.cross(b, vec3.subtract(b, b, a), vec3.subtract(c, c, a));
    const area = vec3.length(normal);
    if (area < slack * slack) continue;
    vec3.add(opening, opening, normal);
    const limit = vec3.dot(normal, a) + slack * area;
    for (let at = 0; at < points.length; at += 3) {
      if (normal[0] * points[at] + normal[1] * points[at + 1] + normal[2] * points[at + 2] > limit) return 'other';
    }
  }
  return vec3.length(opening) < slack * size ? 'convex' : 'other';
}
