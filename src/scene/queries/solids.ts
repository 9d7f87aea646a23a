// Which meshes close a space, alone or together. Both tests are sums over the triangles' sides, in which a side that two
// triangles share cancels, so they need no welding and no table, and the sums of meshes add up.
import { addBounds, emptyBounds, sizeOf, type Bounds } from '../bounds.js';
import type { Solid } from '../cut.js';
import type { Geometry } from '../geometry.js';
import type { JobHost } from '../job.js';
import type { Mesh } from '../mesh.js';
import { inSlices } from '../slices.js';
import { primitivesIn, shapeOf, vertexAt } from './shape.js';

type Host = Pick<JobHost, 'breathe'>;

/** Of three fields, each along one axis: how its phase turns across the box. No two terms are alike, so no symmetry hides a hole. */
const WAVES = [
  [1.3, 4.9, 2.3],
  [3.1, 1.7, 5.3],
  [4.3, 2.9, 1.1],
];
/** About the area of the largest hole that passes, as a share of the box's largest side. */
const MOST_LEAK = 3e-4;
/** Vertices in one cell of a grid this fine are one. */
const CELLS_ACROSS = 1e5;

interface Border {
  /** Each field's circulation round the loose edges. Being an integral, it sees through T-junctions and hairline cracks. */
  circulation: number[];
  /** The exclusive or of all sides' hashes, which sees through triangles that are wound wrongly. */
  parity: number;
}

async function addBorder(border: Border, geometry: Geometry, box: Bounds, host: Host): Promise<void> {
  const shape = shapeOf(geometry);
  const { positions } = shape;
  const scale = 1 / (Math.max(...sizeOf(box)) || 1);
  const sines = new Float64Array(positions.length);
  const phases = new Float64Array(positions.length);
  const hashes = new Int32Array(positions.length / 3);
  await inSlices(host, 0, hashes.length, (from, to) => {
    for (let at = from * 3; at < to * 3; at += 3) {
      let hash = 0;
      for (let axis = 0; axis < 3; axis++) {
        const place = (positions[at + axis] - box.min[axis]) * scale;
        for (let field = 0; field < 3; field++) phases[at + field] += WAVES[field][axis] * place;
        hash = Math.imul((hash ^ (hash >>> 15)) + Math.round(place * CELLS_ACROSS) + 1, 0x9e3779b1);
      }
      for (let field = 0; field < 3; field++) sines[at + field] = Math.sin(phases[at + field]);
      hashes[at / 3] = hash ^ (hash >>> 15);
    }
  });
  await inSlices(host, 0, primitivesIn(shape), (from, to) => {
    for (let side = from * 3; side < to * 3; side++) {
      const start = vertexAt(shape, side);
      const end = vertexAt(shape, side % 3 === 2 ? side - 2 : side + 1);
      if (hashes[start] !== hashes[end]) border.parity ^= Math.imul(hashes[start] | 1, hashes[end] | 1);
      for (let field = 0, a = start * 3, b = end * 3; field < 3; field++, a++, b++) {
        const turn = phases[b] - phases[a];
        const meanCosine = Math.abs(turn) > 1e-7 ? (sines[b] - sines[a]) / turn : Math.cos(phases[a]);
        border.circulation[field] += meanCosine * (positions[b] - positions[a]) * scale;
      }
    }
  });
}

/** Gives whether geometries in one space are miswound, or nothing if they are open. */
async function closure(geometries: Geometry[], host: Host): Promise<boolean | undefined> {
  const box = geometries.reduce((all, { bounds }) => addBounds(all, bounds), emptyBounds());
  const border = { circulation: [0, 0, 0], parity: 0 };
  for (const geometry of geometries) await addBorder(border, geometry, box, host);
  return Math.hypot(...border.circulation) < MOST_LEAK ? false : !border.parity || undefined;
}

const closures = new WeakMap<Geometry, boolean | undefined>();

/** Tries each mesh alone, then those that are left of each part, then all that are left in each place. */
export async function findSolids(meshes: Mesh[], host: Host): Promise<Solid[]> {
  const solids: Solid[] = [];
  let open: Mesh[] = [];
  for (const mesh of meshes) {
    const { geometry } = mesh;
    if (geometry.mode !== 'triangles') continue;
    if (!closures.has(geometry)) closures.set(geometry, await closure([geometry], host));
    const miswound = closures.get(geometry);
    if (miswound === undefined) open.push(mesh);
    else solids.push({ meshes: [mesh], miswound });
  }
  for (const keyOf of [(mesh: Mesh) => mesh.parent, (mesh: Mesh) => `${mesh.parent!.worldMatrix}`]) {
    const groups = new Map<unknown, Mesh[]>();
    for (const mesh of open) if (!groups.get(keyOf(mesh))?.push(mesh)) groups.set(keyOf(mesh), [mesh]);
    open = [];
    for (const group of groups.values()) {
      const geometries = group.map(({ geometry }) => geometry);
      const miswound = group.length > 1 ? await closure(geometries, host) : undefined;
      if (miswound === undefined) for (const mesh of group) open.push(mesh);
      else solids.push({ meshes: group, miswound });
    }
  }
  return solids;
}
