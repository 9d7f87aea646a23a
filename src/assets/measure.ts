import { mat4 } from 'gl-matrix';
import { primitiveCount, type Geometry } from '../scene/geometry.js';
import { MAX_TRIANGLES } from '../scene/limits.js';
import { isMirror, identity, type Matrix } from '../scene/math.js';
import type { Mesh } from '../scene/mesh.js';
import { failure } from '../scene/problems.js';
import type { Measures, Placement } from '../scene/queries/measure.js';
import measureKernel from '../scene/queries/measure.kernel.js';
import { instanceMatrix, posedPositions } from '../scene/queries/posed.js';
import { portableShape, type Shape } from '../scene/queries/shape.js';
import { runJob } from './jobs.js';

export type { Measures };

const SMALL_TRIANGLES = 30_000;

/** Measures meshes as one model, in their present pose, hidden or not but never exploded. `toFileSpace` applies after their world matrices. */
export async function measureMeshes(meshes: Iterable<Mesh>, toFileSpace: Matrix): Promise<Measures> {
  const shapes = new Map<Geometry, Shape>();
  const placements: Placement[] = [];
  let triangles = 0;
  for (const mesh of meshes) {
    const { geometry } = mesh;
    if (geometry.mode !== 'triangles') continue;
    triangles += primitiveCount(geometry) * mesh.copies;
    if (triangles > MAX_TRIANGLES) {
      throw failure('limit', `A model of over ${MAX_TRIANGLES / 1e6} million triangles cannot be measured.`);
    }
    if (!shapes.has(geometry)) shapes.set(geometry, portableShape(geometry));
    const rest = shapes.get(geometry)!;
    const shape = mesh.deformation ? { ...rest, positions: posedPositions(mesh) } : rest;
    const outer = mat4.multiply(identity(), toFileSpace, mesh.parent!.worldMatrix) as Matrix;
    mat4.multiply(outer, outer, mesh.localMatrix);
    for (let instance = 0; instance < mesh.copies; instance++) {
      const matrix = instanceMatrix(mesh, instance, outer);
      placements.push({ shape, matrix, mirrored: isMirror(matrix) });
    }
  }
  return runJob(measureKernel, placements, { small: triangles < SMALL_TRIANGLES });
}
