import { CORNERS } from '../../scene/geometry.js';
import { inSlices } from '../../scene/slices.js';
import type { GltfFile } from './file.js';
import type { Topology } from './topology.js';
import { damaged } from './values.js';

/** Leaves out those of `count` triangles, lines or points that are not whole. The rest keep their numbers. */
export async function keepWhole(
  file: GltfFile,
  { mode, indices, bounds, firstFace = 0 }: Topology,
  count: number,
  isWhole: (index: number) => boolean,
): Promise<Topology> {
  file.problems.push(damaged(`some ${mode} have missing or invalid vertices`));
  const corners = CORNERS[mode];
  const kept = new Uint32Array(count * corners);
  const faces = new Uint32Array(count);
  let whole = 0;
  await inSlices(file.host, 0, count, (start, end) => {
    for (let i = start; i < end; i++) {
      if (!isWhole(i)) continue;
      for (let c = 0; c < corners; c++) kept[whole * corners + c] = indices?.[i * corners + c] ?? i * corners + c;
      faces[whole++] = firstFace + i;
    }
  });
  return { mode, indices: kept.slice(0, whole * corners), faces: faces.slice(0, whole), bounds };
}
