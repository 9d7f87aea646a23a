import { vec3 } from 'gl-matrix';
import type { PickRay } from '../camera.js';
import { faceOf, type Attribute } from '../geometry.js';
import type { Matrix, Vec3 } from '../math.js';
import type { Mesh } from '../mesh.js';
import { instanceMatrix, poseVertices, readVertices } from './posed.js';
import type { Contact } from './ray-query.js';

/** In world space. */
export interface MeshHit {
  mesh: Mesh;
  /** 0 for a mesh without instances. */
  instance: number;
  /** As the source counts them. */
  face: number;
  point: Vec3;
  /** Those of the triangle or the line, or the point itself. */
  corners: Vec3[];
  /** Of unit length, on the side that was hit. A line or a point without normals faces the ray. */
  normal: Vec3;
  uv: [number, number] | null;
  distance: number;
}

const verticesOf = ({ geometry: { indices } }: Mesh, { primitive, weights }: Contact) =>
  weights.map((_, corner) => indices?.[primitive * weights.length + corner] ?? primitive * weights.length + corner);

function blend(values: ArrayLike<number>[], weights: number[]): number[] {
  const sum: number[] = [];
  for (let i = 0; i < values[0].length; i++) {
    sum[i] = 0;
    for (let corner = 0; corner < weights.length; corner++) sum[i] += weights[corner] * values[corner][i];
  }
  return sum;
}

/** An attribute's value at the place of a contact. */
export function interpolate(mesh: Mesh, attribute: Attribute, contact: Contact): number[] {
  const values = verticesOf(mesh, contact).map((vertex) => readVertices(attribute, vertex, vertex + 1));
  return blend(values, contact.weights);
}

const cross = (a: number[], b: number[]) => vec3.cross([0, 0, 0], a, b) as Vec3;

/** By the matrix of cofactors, which is the inverse transpose but for its scale and exists for flattened meshes too. */
function transformNormal(normal: number[], matrix: Matrix): Vec3 {
  const [x, y, z] = [0, 4, 8].map((column) => matrix.slice(column, column + 3));
  const turned = blend([cross(y, z), cross(z, x), cross(x, y)], normal) as Vec3;
  return vec3.scale(turned, turned, vec3.dot(x, cross(y, z)) < 0 ? -1 : 1) as Vec3;
}

export function describeHit(mesh: Mesh, instance: number, contact: Contact, ray: PickRay): MeshHit {
  const { attributes } = mesh.geometry;
  const matrix = instanceMatrix(mesh, instance);
  const posed = (name: 'position' | 'normal') =>
    verticesOf(mesh, contact).map((vertex) => [...poseVertices(mesh, name, vertex, vertex + 1)]);
  const corners = posed('position');
  const point = vec3.transformMat4([0, 0, 0], blend(corners, contact.weights), matrix) as Vec3;

  let normal = attributes.normal && transformNormal(blend(posed('normal'), contact.weights), matrix);
  let reversed = contact.back;
  if (!normal || !vec3.length(normal)) {
    const [, u, v] = corners.map((corner) => vec3.subtract([0, 0, 0], corner, corners[0]) as Vec3);
    normal = v ? transformNormal(cross(u, v), matrix) : [...ray.direction];
    reversed = vec3.dot(normal, ray.direction) > 0;
  }
  vec3.scale(normal, normal, (reversed ? -1 : 1) / vec3.length(normal));

  return {
    mesh,
    instance,
    face: faceOf(mesh.geometry, contact.primitive),
    point,
    corners: corners.map((corner) => vec3.transformMat4([0, 0, 0], corner, matrix) as Vec3),
    normal,
    uv: attributes.uv ? (interpolate(mesh, attributes.uv, contact) as [number, number]) : null,
    distance: vec3.distance(point, ray.origin),
  };
}
