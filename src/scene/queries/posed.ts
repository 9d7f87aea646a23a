import { mat4 } from 'gl-matrix';
import { addBounds, addPoint, emptyBounds, type Bounds } from '../bounds.js';
import { cornerCount, toFloats, vertexCount, type Attribute, type Geometry } from '../geometry.js';
import { identity, type Matrix } from '../math.js';
import type { Deformation, Mesh } from '../mesh.js';

/** Past this many corners over all its instances, a mesh is bounded by each instance's box, not its vertices. */
const MAX_EXACT_CORNERS = 10_000_000;

/** Vertices `from` up to `to` of an attribute, as packed floats that may be the attribute's own. */
export function readVertices(attribute: Attribute, from: number, to: number, components?: number): Float32Array {
  const { data, size, stride = size } = attribute;
  return toFloats({ ...attribute, data: data.subarray(from * stride, to * stride) }, components);
}

/** The positions or normals of vertices `from` up to `to`, morphed and then skinned, in the mesh's own space. */
export function poseVertices(
  { geometry, deformation }: Mesh,
  name: 'position' | 'normal',
  from = 0,
  to = vertexCount(geometry),
): Float32Array {
  const rest = readVertices(geometry.attributes[name]!, from, to, 3);
  return deformation?.bend(rest.slice(), geometry, name, from) ?? rest;
}

const poses = new WeakMap<Mesh, { geometry: Geometry; of?: Deformation; version?: number; positions: Float32Array }>();

/** Packed positions in the mesh's own space. The same array comes back until the pose changes. */
export function posedPositions(mesh: Mesh): Float32Array {
  const { geometry, deformation } = mesh;
  let pose = poses.get(mesh);
  if (pose?.geometry !== geometry || pose.of !== deformation || pose.version !== deformation?.version) {
    pose = { geometry, of: deformation, version: deformation?.version, positions: poseVertices(mesh, 'position') };
    poses.set(mesh, pose);
  }
  return pose.positions;
}

/** From the space of one of a mesh's instances to the world, or to wherever `outer` takes the mesh's own space. */
export function instanceMatrix(mesh: Mesh, instance: number, outer = mesh.worldMatrix): Matrix {
  const inner = mesh.instances?.subarray(instance * 16, instance * 16 + 16);
  return inner ? (mat4.multiply(identity(), outer, inner) as Matrix) : outer;
}

function addCorners(bounds: Bounds, mesh: Mesh, matrix: Matrix): Bounds {
  const positions = posedPositions(mesh);
  const { indices } = mesh.geometry;
  for (let corner = cornerCount(mesh.geometry); corner--;) {
    const at = (indices ? indices[corner] : corner) * 3;
    const x = positions[at];
    const y = positions[at + 1];
    const z = positions[at + 2];
    addPoint(
      bounds,
      matrix[0] * x + matrix[4] * y + matrix[8] * z + matrix[12],
      matrix[1] * x + matrix[5] * y + matrix[9] * z + matrix[13],
      matrix[2] * x + matrix[6] * y + matrix[10] * z + matrix[14],
    );
  }
  return bounds;
}

/** Each axis stays along an axis, but for the rounding of a quarter turn, so a tight box stays tight. */
const keepsAxes = (matrix: Matrix) =>
  [0, 1, 2].every((row) => {
    const terms = [matrix[row], matrix[row + 4], matrix[row + 8]].map(Math.abs);
    return terms[0] + terms[1] + terms[2] <= Math.max(...terms) * (1 + 1e-6);
  });

/** Tight around what a mesh draws in its present pose: in the world, or wherever `outer` takes the mesh's own space. */
export function posedBounds(mesh: Mesh, outer = mesh.worldMatrix): Bounds {
  const bounds = emptyBounds();
  const count = mesh.copies;
  const tooMany = count > 1 && count * cornerCount(mesh.geometry) > MAX_EXACT_CORNERS;
  let box = mesh.deformation ? undefined : mesh.geometry.bounds;
  for (let instance = 0; instance < count; instance++) {
    const matrix = instanceMatrix(mesh, instance, outer);
    if (tooMany || keepsAxes(matrix)) addBounds(bounds, (box ??= addCorners(emptyBounds(), mesh, identity())), matrix);
    else addCorners(bounds, mesh, matrix);
  }
  return bounds;
}
