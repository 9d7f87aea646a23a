import type { Attribute, Attributes, NumberArray } from '../geometry.js';

/** Of the narrowest type that can number so many vertices. */
export const indexList = (length: number, vertices: number): Uint16Array | Uint32Array =>
  vertices > 0xffff ? new Uint32Array(length) : new Uint16Array(length);

export function gatherAttribute(attribute: Attribute, sources: Uint32Array): Attribute {
  const { data, size, stride = size } = attribute;
  const gathered = new (data.constructor as new (length: number) => NumberArray)(sources.length * stride);
  for (let vertex = 0, to = 0; vertex < sources.length; vertex++) {
    for (let term = 0; term < stride; term++) gathered[to++] = data[sources[vertex] * stride + term];
  }
  return { ...attribute, data: gathered };
}

/** New vertices, each a copy of the one that `sources` numbers. */
export const gatherVertices = (attributes: Attributes, sources: Uint32Array): Attributes =>
  Object.fromEntries(
    Object.entries(attributes).map(([name, attribute]) => [name, attribute && gatherAttribute(attribute, sources)]),
  ) as unknown as Attributes;
