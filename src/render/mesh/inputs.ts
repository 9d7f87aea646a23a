import type { VertexInput } from '../../gl/vertex-array.js';
import type { Attributes } from '../../scene/geometry.js';

/** In the order of their locations in `mesh.vert.glsl` and `deform.glsl`. */
const NAMES = [
  'position',
  'normal',
  'tangent',
  'uv',
  'uv1',
  'color',
  'joints',
  'weights',
  'joints1',
  'weights1',
] as const;
const INSTANCE_LOCATION = NAMES.length;

const plainInputs = new WeakMap<Attributes, VertexInput[]>();

/** Meshes with the same attributes and no instances get the same list, and so share a vertex array. */
export function inputsOf(attributes: Attributes, instances?: Float32Array): VertexInput[] {
  let inputs = plainInputs.get(attributes);
  if (!inputs) {
    inputs = NAMES.flatMap((name, location) => (attributes[name] ? { ...attributes[name], location } : []));
    plainInputs.set(attributes, inputs);
  }
  if (!instances) return inputs;
  const column = (index: number): VertexInput => ({
    location: INSTANCE_LOCATION + index,
    data: instances,
    size: 4,
    stride: 16,
    offset: index * 4,
    perInstance: true,
  });
  return [...inputs, ...[0, 1, 2, 3].map(column)];
}
