import { addPoint, emptyBounds } from '../../scene/bounds.js';
import { CORNERS, type Attribute } from '../../scene/geometry.js';
import { inSlices } from '../../scene/slices.js';
import type { GltfFile } from './file.js';
import type { Topology } from './topology.js';
import { damaged } from './values.js';

/** Leaves out those of `count` triangles, lines or points that lack a valid vertex. The rest keep their numbers. */
export async function keepWhole(
  file: GltfFile,
  { mode, indices, firstFace = 0 }: Topology,
  { data, stride = 3 }: Attribute,
  count: number,
): Promise<Topology> {
  const corners = CORNERS[mode];
  const kept = new Uint32Array(count * corners);
  const faces = new Uint32Array(count);
  const bounds = emptyBounds();
  let whole = 0;
  await inSlices(file.host, 0, count, (start, end) => {
    for (let face = start; face < end; face++) {
      let sum = 0;
      for (let c = 0; c < corners; c++) {
        const at = (kept[whole * corners + c] = indices?.[face * corners + c] ?? face * corners + c) * stride;
        sum += data[at] + data[at + 1] + data[at + 2];
      }
      if (!isFinite(sum)) continue;
      for (let c = 0; c < corners; c++) {
        const at = kept[whole * corners + c] * stride;
        addPoint(bounds, data[at], data[at + 1], data[at + 2]);
      }
      faces[whole++] = firstFace + face;
    }
  });
  if (!whole) throw damaged(`a mesh has no valid ${mode}`);
  file.problems.push(damaged(`some ${mode} have missing or invalid vertices`));
  return { mode, indices: kept.slice(0, whole * corners), faces: faces.slice(0, whole), bounds };
}
