import { addPoint, boundsOf, centerOf, emptyBounds, type Bounds } from '../bounds.js';
import type { JobHost } from '../job.js';
import type { Vec3 } from '../math.js';
import { inSlices } from '../slices.js';
import { areaNormal, triangleOf } from './topology.js';

export interface Surface {
  positions: Float64Array;
  /** Three for each triangle. */
  vertices: Uint32Array;
  /** The same, welded. */
  joined: Uint32Array;
  /** From `linkSides`. */
  ring: Int32Array;
}

/** Triangles that are connected by their edges. */
interface Shell extends Bounds {
  volume: number;
}

/** Only this many of the largest shells are tried as another's container, which keeps the time linear. */
const MAX_CONTAINERS = 256;

const normal = new Float64Array(3);

/** The signed volume between a triangle and a point. Over a closed surface they sum to its own (Gauss's theorem). */
function coneVolume({ positions, vertices }: Surface, triangle: number, apex: Vec3): number {
  areaNormal(normal, positions, vertices, triangle);
  const at = vertices[triangle * 3] * 3;
  let sum = 0;
  for (let axis = 0; axis < 3; axis++) sum += normal[axis] * (positions[at + axis] - apex[axis]);
  return sum / 6 || 0;
}

/** As if each hole were closed by a cone to the middle of the model. */
export async function openVolume(surface: Surface, host: JobHost): Promise<number> {
  const apex = centerOf(boundsOf(surface.positions));
  let volume = 0;
  await inSlices(host, 0, surface.vertices.length / 3, (from, to) => {
    for (let triangle = from; triangle < to; triangle++) volume += coneVolume(surface, triangle, apex);
  });
  return Math.abs(volume);
}

/**
 * Floods each shell patch by patch. A patch ends at edges where more than two triangles meet; within one, triangles
 * that are wound against the majority are turned round.
 */
async function findShells(surface: Surface, host: JobHost): Promise<Shell[]> {
  const { positions, vertices, joined, ring } = surface;
  const triangles = vertices.length / 3;
  const apex = centerOf(boundsOf(positions));
  const shells: Shell[] = [];
  /** 1 or −1 against the first triangle of the patch, or 0 until reached. */
  const windings = new Int8Array(triangles);
  const queue = new Uint32Array(triangles);
  const otherPatches: number[] = [];
  let queued = 0;
  let unreached = 0;
  let patchVolume = 0;
  let votes = 0;

  const reach = (triangle: number, winding: number) => {
    if (windings[triangle]) return;
    windings[triangle] = winding;
    queue[queued++] = triangle;
  };

  await inSlices(host, 0, triangles, (from, to) => {
    for (let done = from; done < to; done++) {
      while (done === queued && otherPatches.length) reach(otherPatches.pop()!, 1);
      if (done === queued) {
        while (windings[unreached]) unreached++;
        reach(unreached, 1);
        shells.push({ ...emptyBounds(), volume: 0 });
      }
      const shell = shells[shells.length - 1];
      const triangle = queue[done];
      const winding = windings[triangle];
      patchVolume += winding * coneVolume(surface, triangle, apex);
      votes += winding;
      for (let side = triangle * 3; side < triangle * 3 + 3; side++) {
        const at = vertices[side] * 3;
        addPoint(shell, positions[at], positions[at + 1], positions[at + 2]);
        const other = ring[side];
        if (other < 0) continue;
        if (ring[other] === side) reach(triangleOf(other), joined[other] === joined[side] ? -winding : winding);
        else otherPatches.push(triangleOf(other));
      }
      if (done + 1 < queued) continue;
      shell.volume += votes < 0 ? -patchVolume : patchVolume;
      patchVolume = votes = 0;
    }
  });
  return shells;
}

const holds = (outer: Bounds, inner: Bounds) =>
  outer.min.every((low, axis) => low <= inner.min[axis] && inner.max[axis] <= outer.max[axis]);

/** A shell that is wound against the one around it is a cavity. Any other adds its volume, even if inside out. */
export async function enclosedVolume(surface: Surface, host: JobHost): Promise<number> {
  const shells = await findShells(surface, host);
  shells.sort((a, b) => Math.abs(b.volume) - Math.abs(a.volume));
  const containers = shells.slice(0, MAX_CONTAINERS);
  let volume = 0;
  for (const [index, shell] of shells.entries()) {
    const outermost = containers.find((outer) => holds(outer, shell)) ?? shells[0];
    volume += shell.volume * Math.sign(outermost.volume);
    if (index % MAX_CONTAINERS === 0) await host.breathe();
  }
  return Math.abs(volume);
}
