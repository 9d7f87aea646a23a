import { boundsOf } from '../../src/scene/bounds.ts';
import { createMaterial } from '../../src/scene/material.ts';
import { Mesh } from '../../src/scene/mesh.ts';
import { World } from '../../src/scene/world.ts';

export const floats = (values, size) => ({ data: Float32Array.from(values.flat()), size });

export function geometryOf(points, { attributes, ...rest } = {}) {
  const position = floats(points, 3);
  return { mode: 'triangles', attributes: { position, ...attributes }, bounds: boundsOf(position.data), ...rest };
}

/** A mesh in a world of its own. */
export function meshOf(geometry, { matrix, material, ...fields } = {}) {
  const mesh = Object.assign(new Mesh(geometry, createMaterial(material)), fields);
  if (matrix) Object.assign(mesh.localMatrix, [...matrix]);
  new World().root.add(mesh).world.update();
  return mesh;
}

const quadTriangles = ([a, b, c, d]) => [
  [a, b, c],
  [a, c, d],
];

/** Triangles wound outward, two for each side. */
export function cube(size = 1, corner = [0, 0, 0]) {
  const point = (bits) => corner.map((low, axis) => low + ((bits >> axis) & 1) * size);
  return ['0231', '4576', '0154', '2673', '0462', '1375'].flatMap((side) => quadTriangles([...side].map(point)));
}

/** Of radius 1. Its seam and poles meet only to within rounding. */
export function sphere(rings) {
  const point = (ring, step) => {
    const [down, round] = [(Math.PI * ring) / rings, (Math.PI * step) / rings];
    return [Math.sin(down) * Math.cos(round), Math.sin(down) * Math.sin(round), Math.cos(down)];
  };
  return Array.from({ length: rings * rings * 2 }, (_, quad) => {
    const [ring, step] = [quad % rings, Math.floor(quad / rings)];
    return quadTriangles([point(ring, step), point(ring + 1, step), point(ring + 1, step + 1), point(ring, step + 1)]);
  }).flat();
}

export function assertNear(actual, expected, tolerance = 1e-5) {
  const [got, wanted] = [actual, expected].map((value) => (typeof value === 'number' ? [value] : [...value]));
  if (got.length !== wanted.length || !got.every((value, i) => Math.abs(value - wanted[i]) <= tolerance)) {
    throw new Error(`Expected ${wanted} within ${tolerance}, but got ${got}`);
  }
}
