import { CORNERS, toFloats, type Geometry } from '../geometry.js';

/** Where a geometry's triangles, lines or points are, and nothing else. */
export interface Shape {
  /** Packed `x y z`. */
  positions: Float32Array;
  indices?: Uint16Array | Uint32Array;
  /** Vertices in each primitive: 3, 2 or 1. */
  corners: number;
}

export const shapeOf = ({ attributes, indices, mode }: Geometry): Shape => ({
  positions: toFloats(attributes.position, 3),
  indices,
  corners: CORNERS[mode],
});

export const primitivesIn = ({ positions, indices, corners }: Shape): number =>
  Math.floor((indices?.length ?? positions.length / 3) / corners);

export const vertexAt = ({ indices }: Shape, corner: number): number => (indices ? indices[corner] : corner);

/** A shape to send to a worker. Sending a view copies its whole buffer, which may be the whole file. */
export function portableShape(geometry: Geometry): Shape {
  const { positions, indices, corners } = shapeOf(geometry);
  const trim = <T extends Float32Array | Uint16Array | Uint32Array>(view: T) =>
    view.byteLength * 2 < view.buffer.byteLength ? (view.slice() as T) : view;
  return { positions: trim(positions), indices: indices && trim(indices), corners };
}
