import { addPoint, emptyBounds } from '../../scene/bounds.js';
import { CORNERS, countOf, toFloats, type Attribute, type Geometry, type NumberArray } from '../../scene/geometry.js';
import { MAX_TRIANGLES, MAX_VERTICES } from '../../scene/limits.js';
import type { Vec3 } from '../../scene/math.js';
import { MODES } from '../../scene/modes.js';
import { inSlices } from '../../scene/slices.js';
import { checkLimit } from '../limit.js';
import { loadExtras, type GltfFile } from './file.js';
import { damaged } from './values.js';

export type Topology = Pick<Geometry, 'mode' | 'indices' | 'faces' | 'bounds' | 'firstFace'>;

/** Turns any mode into a list that refers only to vertices that exist, and measures what it draws. */
export async function readTopology(
  file: GltfFile,
  gltfMode: number,
  position: Attribute,
  source: NumberArray | undefined,
  firstFace: number,
): Promise<Topology> {
  if (!MODES[gltfMode]) throw damaged(`it has no mode ${gltfMode}`);
  const [mode, fewer, cornerOf] = MODES[gltfMode];
  const corners = CORNERS[mode];
  const vertices = countOf(position);
  const length = source?.length ?? vertices;
  const count = cornerOf ? Math.max(length - fewer!, 0) : Math.floor(length / corners);
  checkLimit(vertices, MAX_VERTICES, 'vertices');
  if (corners > 2) checkLimit(count, MAX_TRIANGLES, 'triangles');
  file.claim(count * corners * 4);

  // WebGL2 takes an index type's largest value as a restart, but exporters use it for a vertex.
  const List = vertices > 0xffff ? Uint32Array : Uint16Array;
  let indices: Geometry['indices'];
  if (!cornerOf && (source instanceof List || source instanceof Uint32Array)) {
    indices = source.subarray(0, count * corners);
  } else if (source || cornerOf) {
    const list = (indices = new List(count * corners));
    await inSlices(file.host, 0, count, (start, end) => {
      for (let i = start; i < end; i++) {
        for (let c = 0; c < corners; c++) {
          const corner = cornerOf ? cornerOf(i, c, length) : i * corners + c;
          list[i * corners + c] = source ? Math.min(source[corner] >>> 0, vertices) : corner;
        }
      }
    });
  }

  const { data, stride = 3 } = position;
  const bounds = emptyBounds();
  // Spares the repeats of shared vertices, unless it is longer than the work that it saves.
  const seen = new Uint8Array(indices && vertices < count * corners ? vertices : 0);
  let broken = !count;
  await inSlices(file.host, 0, count * corners, (start, end) => {
    for (let corner = start; corner < end; corner++) {
      const vertex = indices ? indices[corner] : corner;
      if (vertex < seen.length) {
        if (seen[vertex]) continue;
        seen[vertex] = 1;
      }
      const at = vertex * stride;
      // Past the last vertex, the sum is NaN too.
      broken ||= !isFinite(data[at] + data[at + 1] + data[at + 2]);
      addPoint(bounds, data[at], data[at + 1], data[at + 2]);
    }
  });
  let topology: Topology = { mode, indices, bounds, firstFace };
  if (broken) topology = await (await loadExtras()).keepWhole(file, topology, position, count);
  if (position.normalized) {
    const decode = (corner: Vec3) =>
      [...toFloats({ ...position, stride: 3, data: data.slice(0, 3).map((_, axis) => corner[axis]) })] as Vec3;
    topology.bounds = { min: decode(topology.bounds.min), max: decode(topology.bounds.max) };
  }
  return topology;
}
