import type { Bounds } from './bounds.js';

export type NumberArray = Float32Array | Int8Array | Uint8Array | Int16Array | Uint16Array | Uint32Array;

/** One value for each vertex, kept as compact as the file had it. Never interleaved with another attribute. */
export interface Attribute {
  data: NumberArray;
  /** Components in use. */
  size: number;
  /** Elements from one vertex to the next, where padding makes it more than `size`. */
  stride?: number;
  /** Integers stand for 0 to 1, or −1 to 1 when signed. */
  normalized?: boolean;
}

export interface Attributes {
  position: Attribute;
  /** Without normals, triangles are shaded flat, and lines and points are not lit. */
  normal?: Attribute;
  tangent?: Attribute;
  /** As in glTF, `0 0` is the image's top left corner. Formats that start at the bottom flip `v`. */
  uv?: Attribute;
  uv1?: Attribute;
  color?: Attribute;
  joints?: Attribute;
  weights?: Attribute;
  joints1?: Attribute;
  weights1?: Attribute;
}

/** Packed `x y z` offsets for each vertex. */
export interface MorphTarget {
  position?: Float32Array;
  normal?: Float32Array;
  tangent?: Float32Array;
}

/** Plain data that is never changed once made: GPU buffers and pick trees are cached by its identity. */
export interface Geometry {
  /** Strips, fans and loops are turned into lists when they are read. */
  mode: 'triangles' | 'lines' | 'points';
  /** The triangles are quads that a shader spreads to draw these. See `render/mesh/quads.ts`. */
  standsFor?: 'lines' | 'points';
  attributes: Attributes;
  /** 16 bits only up to 65,535 vertices, since WebGL2 takes index 65535 as a restart. */
  indices?: Uint16Array | Uint32Array;
  /** Of the decoded positions that are drawn, before morphing and skinning. */
  bounds: Bounds;
  /** Vertex colours are sRGB rather than linear. */
  srgbColors?: boolean;
  /** For each triangle, line or point, the file's number of the face that it came from. A face's are adjacent. */
  faces?: Uint32Array;
  /** Without `faces`: the file's number of the first face, from which the rest count up. 0 if absent. */
  firstFace?: number;
  morphTargets?: MorphTarget[];
  /** Known to be closed and to face outward, so that from outside its back faces need not be drawn. */
  solid?: boolean;
  /** Known to have one normal and one colour all over each triangle. */
  faceted?: boolean;
}

export const CORNERS = { triangles: 3, lines: 2, points: 1 };

export const countOf = ({ data, size, stride = size }: Attribute): number => Math.ceil(data.length / stride);

export const vertexCount = (geometry: Geometry): number => countOf(geometry.attributes.position);

export const cornerCount = (geometry: Geometry): number => geometry.indices?.length ?? vertexCount(geometry);

/** How many triangles, lines or points are drawn. */
export const primitiveCount = (geometry: Geometry): number =>
  Math.floor(cornerCount(geometry) / CORNERS[geometry.mode]);

export const faceOf = (geometry: Geometry, primitive: number): number =>
  geometry.faces?.[primitive] ?? (geometry.firstFace ?? 0) + primitive;

/** The first `components` of each vertex as packed floats. Gives the attribute's own array when it already is that. */
export function toFloats({ data, size, stride = size, normalized }: Attribute, components = size): Float32Array {
  if (data instanceof Float32Array && stride === components) return data;
  const signed = data instanceof Int8Array || data instanceof Int16Array;
  const largest = normalized ? 2 ** (data.BYTES_PER_ELEMENT * 8 - (signed ? 1 : 0)) - 1 : 1;
  const lowest = normalized ? -1 : -Infinity;
  const floats = new Float32Array(Math.ceil(data.length / stride) * components);
  for (let from = 0, to = 0; to < floats.length; from += stride) {
    for (let i = 0; i < components; i++) floats[to++] = Math.max(data[from + i] / largest, lowest);
  }
  return floats;
}
