import { mat4 } from 'gl-matrix';
import { addBounds, emptyBounds, type Bounds } from '../bounds.js';
import { identity } from '../math.js';
import type { Mesh } from '../mesh.js';
import { traverse, type Bvh } from './bvh.js';
import { instanceMatrix } from './posed.js';
import { vertexAt, type Shape } from './shape.js';

export const overlap = (a: Bounds, b: Bounds): boolean =>
  a.min.every((low, axis) => low <= b.max[axis] && a.max[axis] >= b.min[axis]);

/** Appends nine world coordinates for each of a mesh's triangles that may be within a box. */
export function addTrianglesNear(triangles: number[], box: Bounds, mesh: Mesh, shape: Shape, tree: Bvh): void {
  const toMesh = mat4.invert(identity(), mesh.worldMatrix);
  if (!toMesh) return;
  const inMesh = addBounds(emptyBounds(), box, toMesh);
  for (let instance = 0; instance < mesh.copies; instance++) {
    const own = mesh.instances?.subarray(instance * 16, instance * 16 + 16);
    if (own && !overlap(inMesh, addBounds(emptyBounds(), mesh.geometry.bounds, own))) continue;
    const matrix = instanceMatrix(mesh, instance);
    const toLocal = mat4.invert(identity(), matrix);
    if (!toLocal) continue;
    const { min, max } = addBounds(emptyBounds(), box, toLocal);
    traverse(tree, {
      limit: 1,
      rank: (boxes, at) =>
        min.every((low, axis) => low <= boxes[at + 3 + axis] && max[axis] >= boxes[at + axis]) ? 0 : 1,
      visit(triangle) {
        for (let corner = 0; corner < 3; corner++) {
          const at = vertexAt(shape, triangle * 3 + corner) * 3;
          const [x, y, z] = shape.positions.subarray(at, at + 3);
          for (let axis = 0; axis < 3; axis++) {
            triangles.push(matrix[axis] * x + matrix[4 + axis] * y + matrix[8 + axis] * z + matrix[12 + axis]);
          }
        }
      },
    });
  }
}
