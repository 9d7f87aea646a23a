// Whether one point can be seen from another. Unlike a pick, it answers at once, from the trees that have been built.
import { vec3 } from 'gl-matrix';
import type { PickRay } from '../scene/camera.js';
import { isWhole, type Cut } from '../scene/cut.js';
import type { Material } from '../scene/material.js';
import type { Vec3 } from '../scene/math.js';
import type { Mesh } from '../scene/mesh.js';
import { covers, type AlphaMask } from '../scene/queries/coverage.js';
import { RayQuery, type Contact } from '../scene/queries/ray-query.js';
import { alphaMasks } from './alpha-masks.js';
import { castAt, treeOf, type Wait } from './pick-trees.js';

/** Along no axis or diagonal, so that a ray does not run along the edges of a regular shape. */
const ASKEW = vec3.normalize([0, 0, 0], [0.531, 0.707, 0.463]) as Vec3;
/** What is more transparent than this hides nothing. */
const LEAST_OPACITY = 0.5;

const masks = new WeakMap<Material, AlphaMask[]>();

function cast(query: RayQuery, mesh: Mesh, accept: (contact: Contact) => boolean, wait: Wait): void {
  const tree = treeOf(mesh, wait);
  if (tree) castAt(query, mesh, tree, accept);
}

/** A mesh of the smallest solid that a point lies in. */
function solidAt({ solids }: Cut, origin: Vec3, wait: Wait): Mesh | undefined {
  const ray = { origin, direction: ASKEW, near: 0, far: Infinity, pixelSize: 0, pixelGrowth: 0 };
  let found: Mesh | undefined;
  const sizeOf = (mesh?: Mesh) => (mesh ? vec3.distance(mesh.bounds.min, mesh.bounds.max) : Infinity);
  for (const solid of solids) {
    const { meshes, miswound } = solid;
    const outside = (mesh: Mesh) =>
      origin.some((term, axis) => term < mesh.bounds.min[axis] || term > mesh.bounds.max[axis]);
    if (sizeOf(meshes[0]) > sizeOf(found) || (!meshes[1] && outside(meshes[0])) || !isWhole(solid)) continue;
    let crossings = 0;
    const count = ({ back }: Contact) => {
      crossings += back || miswound ? 1 : -1;
      return false;
    };
    for (const mesh of meshes) cast(new RayQuery(ray), mesh, count, wait);
    if (miswound ? crossings % 2 : crossings) [found] = meshes;
  }
  return found;
}

/** The mesh whose cap is at a point of a cut's plane. */
export async function cappedAt(cut: Cut, point: Vec3): Promise<Mesh | undefined> {
  const works: Promise<unknown>[] = [];
  const mesh = solidAt(cut, point, (work) => works.push(work));
  return works.length ? Promise.all(works).then(() => cappedAt(cut, point)) : mesh;
}

/** Whether a surface that cannot be seen through lies on a ray. */
export function isBlocked(meshes: Iterable<Mesh>, ray: PickRay, wait: Wait): boolean {
  const query = new RayQuery(ray);
  let cut: Cut | undefined;
  let blocked = false;
  for (const mesh of meshes) {
    const { material } = mesh;
    const { alphaMode, opacity, transmission = 0, additive } = material;
    const clear = additive || transmission > LEAST_OPACITY || (alphaMode === 'blend' && opacity < LEAST_OPACITY);
    if (!mesh.visible || clear || mesh.geometry.mode !== 'triangles' || mesh.wireframe === 'only') continue;
    cut ??= mesh.cut;
    query.enter(mesh.worldMatrix);
    if (query.rankBounds(mesh.localBounds) >= query.limit) continue;
    const holes = alphaMode === 'opaque' ? [] : masks.get(material);
    if (!holes) wait(alphaMasks(material).then((found) => masks.set(material, found)));
    query.doubleSided = material.doubleSided;
    const stop = (contact: Contact) => {
      // Any contact will do, so the search ends at the first.
      if ((blocked ||= covers(mesh, contact, holes ?? []))) query.limit = -Infinity;
      return false;
    };
    cast(query, mesh, stop, wait);
    if (blocked) return true;
  }
  const entry = cut?.entryOf(ray);
  return !!entry && !!solidAt(cut!, entry, wait);
}
