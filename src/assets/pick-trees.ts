import type { PickRay } from '../scene/camera.js';
import { primitiveCount, type Geometry } from '../scene/geometry.js';
import type { Mesh } from '../scene/mesh.js';
import { fitBoxes, traverse, type Bvh } from '../scene/queries/bvh.js';
import bvhKernel from '../scene/queries/bvh.kernel.js';
import { covers } from '../scene/queries/coverage.js';
import { describeHit, type MeshHit } from '../scene/queries/mesh-hit.js';
import { instanceMatrix, posedPositions } from '../scene/queries/posed.js';
import { RayQuery, type Contact } from '../scene/queries/ray-query.js';
import { portableShape, primitivesIn, shapeOf, type Shape } from '../scene/queries/shape.js';
import { inSlices } from '../scene/slices.js';
import { alphaMasks } from './alpha-masks.js';
import { breathe } from './breathe.js';
import { runJob } from './jobs.js';

export type { MeshHit };

const SMALL_PRIMITIVES = 100_000;
/** How near a line or a point the pointer must be. */
const REACH_PIXELS = 4;

export interface PickTree {
  shape: Shape;
  tree: Bvh;
}

const restTrees = new WeakMap<Geometry, Promise<void>>();
const builtTrees = new WeakMap<Geometry, PickTree>();
const scanned = new WeakSet<Geometry>();
const posedTrees = new WeakMap<Mesh, PickTree>();

async function buildTree(geometry: Geometry): Promise<void> {
  const shape = portableShape(geometry);
  const tree = await runJob(bvhKernel, shape, { small: primitiveCount(geometry) < SMALL_PRIMITIVES });
  builtTrees.set(geometry, { shape, tree });
}

function restTree(geometry: Geometry): Promise<void> {
  if (!restTrees.has(geometry)) restTrees.set(geometry, buildTree(geometry));
  return restTrees.get(geometry)!;
}

/** A pose keeps the branches of the tree at rest, and has boxes of its own. */
function posedTree(mesh: Mesh, rest: PickTree): PickTree {
  const positions = posedPositions(mesh);
  let posed = posedTrees.get(mesh);
  if (posed?.shape.positions !== positions) {
    posed = { shape: { ...rest.shape, positions }, tree: { ...rest.tree, boxes: rest.tree.boxes.slice() } };
    fitBoxes(posed.tree, posed.shape);
    posedTrees.set(mesh, posed);
  }
  return posed;
}

/** Takes work that must be done before an answer can be right. */
export type Wait = (work: Promise<unknown>) => void;

/** A mesh's tree in its present pose. Until that is built it gives nothing, and calls `wait`. */
export function treeOf(mesh: Mesh, wait: Wait): PickTree | undefined {
  const rest = builtTrees.get(mesh.geometry);
  if (!rest) wait(restTree(mesh.geometry));
  return rest && mesh.deformation ? posedTree(mesh, rest) : rest;
}

/** Offers `accept` each contact with any of a mesh's instances that is the nearest so far. */
export function castAt(
  query: RayQuery,
  mesh: Mesh,
  { shape, tree }: PickTree,
  accept: (contact: Contact, instance: number) => boolean,
): void {
  query.shape = shape;
  if (mesh.instances) query.enter(mesh.worldMatrix);
  for (const instance of mesh.instances ? query.reachedInstances(mesh.instances, tree.boxes) : [0]) {
    query.accept = (contact) => accept(contact, instance);
    query.enter(instanceMatrix(mesh, instance));
    traverse(tree, query);
  }
}

/** Trying each primitive once is several times quicker than building a tree, and many pages never pick twice. */
async function scan(query: RayQuery, mesh: Mesh, accept: (contact: Contact, instance: number) => boolean) {
  scanned.add(mesh.geometry);
  query.shape = shapeOf(mesh.geometry);
  query.accept = (contact) => accept(contact, 0);
  query.enter(mesh.worldMatrix);
  await inSlices({ breathe }, 0, primitivesIn(query.shape), (from, to) => query.scan(from, to));
}

const reachOf = ({ geometry: { mode }, pointSize = 0 }: Mesh) =>
  mode === 'triangles' ? 0 : Math.max(REACH_PIXELS, mode === 'points' ? pointSize / 2 : 0);

/** The first thing that a ray meets among meshes whose world is up to date. Trees are built as rays reach them. */
export async function pickMeshes(meshes: Iterable<Mesh>, ray: PickRay): Promise<MeshHit | null> {
  const query = new RayQuery(ray);
  const reached: { mesh: Mesh; rank: number }[] = [];
  for (const mesh of meshes) {
    if (!mesh.visible) continue;
    query.reach = reachOf(mesh);
    const rank = query.rankBounds(mesh.bounds);
    if (rank < query.limit) reached.push({ mesh, rank });
  }

  let hit: MeshHit | null = null;
  for (const { mesh, rank } of reached.sort((a, b) => a.rank - b.rank)) {
    if (rank >= query.limit) break;
    const { geometry, material } = mesh;
    const isFirst = !scanned.has(geometry) && !builtTrees.has(geometry) && !mesh.instances && !mesh.deformation;
    if (!isFirst && !builtTrees.has(geometry)) await restTree(geometry);
    const masks = material.alphaMode === 'opaque' ? [] : await alphaMasks(material);
    // The page may have changed the mesh while its tree was being built.
    if (mesh.geometry !== geometry || !mesh.visible) continue;

    let nearest: Parameters<typeof describeHit> | undefined;
    query.reach = reachOf(mesh);
    query.doubleSided = material.doubleSided;
    const accept = (contact: Contact, instance: number) => {
      const solid = covers(mesh, contact, masks);
      if (solid) nearest = [mesh, instance, contact, ray];
      return solid;
    };
    if (isFirst) await scan(query, mesh, accept);
    else
      castAt(
        query,
        mesh,
        treeOf(mesh, () => {})!,
        accept,
      );
    if (nearest && mesh.geometry === geometry) hit = describeHit(...nearest);
  }
  return hit;
}
