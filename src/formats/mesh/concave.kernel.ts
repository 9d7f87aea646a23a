import earcut from 'earcut';
import type { Job } from '../../scene/job.js';
import { checkLimit } from '../limit.js';
import { sweep } from './sweep.js';
import type { Cuts, Outlines } from './triangulate.js';

/** Ear clipping copes with any outline, but takes the square of its corners, so larger ones are swept if they can be. */
const FEW_CORNERS = 500;
const MAX_TANGLED_CORNERS = 10_000;
const MAX_CORNERS = 1_000_000;

function cut(outline: Float32Array): number[] {
  const corners = outline.length / 2;
  checkLimit(corners, MAX_CORNERS, 'corners in a concave face');
  const swept = corners > FEW_CORNERS && sweep(outline);
  if (swept) return swept;
  checkLimit(corners, MAX_TANGLED_CORNERS, 'corners in a face that crosses itself');
  return earcut(outline);
}

export default (): Job<Outlines, Cuts> =>
  async ({ points, ends }, host) => {
    const cuts = { triangles: new Int32Array(points.length * 1.5), ends: new Int32Array(ends.length) };
    for (let i = 0, at = 0; i < ends.length; i++) {
      for (const corner of cut(points.subarray(ends[i - 1], ends[i]))) cuts.triangles[at++] = corner;
      cuts.ends[i] = at;
      await host.breathe();
    }
    return cuts;
  };
