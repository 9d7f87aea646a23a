import { cornerCount, primitiveCount, type Geometry } from '../scene/geometry.js';
import type { EdgeKind } from '../scene/queries/edges.js';
import edgesKernel from '../scene/queries/edges.kernel.js';
import { portableShape } from '../scene/queries/shape.js';
import { runJob } from './jobs.js';

const SMALL_TRIANGLES = 30_000;

const caches = {
  all: new WeakMap<Geometry, Promise<Uint32Array>>(),
  creases: new WeakMap<Geometry, Promise<Uint32Array>>(),
};

async function findEdges(geometry: Geometry, kind: EdgeKind): Promise<Uint32Array> {
  const { mode, indices, faces, attributes, morphTargets } = geometry;
  if (mode === 'points') return new Uint32Array();
  if (mode === 'lines') return new Uint32Array(cornerCount(geometry)).map((_, corner) => indices?.[corner] ?? corner);
  const input = { shape: portableShape(geometry), kind, faces, deforms: !!(attributes.joints || morphTargets?.length) };
  return runJob(edgesKernel, input, { small: primitiveCount(geometry) < SMALL_TRIANGLES });
}

/**
 * A wireframe's lines, as pairs of the geometry's own vertices: the outlines of `all` its faces, or only its borders
 * and `creases`. Lines give themselves, and points give nothing.
 */
export function edgeIndices(geometry: Geometry, kind: EdgeKind): Promise<Uint32Array> {
  const cache = caches[kind];
  if (!cache.has(geometry)) cache.set(geometry, findEdges(geometry, kind));
  return cache.get(geometry)!;
}
