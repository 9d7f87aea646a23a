import { toFloats, type Attribute, type NumberArray } from '../../scene/geometry.js';
import { inSlices } from '../../scene/slices.js';
import { byteRange, loadExtras, type GltfFile } from './file.js';
import type { AccessorJson, ViewRange } from './schema.js';
import { damaged, item, memoized } from './values.js';

export interface Accessors {
  /** Starts to fetch the buffers of these accessors, so that reading them in turn waits for no download in turn. */
  prefetch(indices: (number | undefined)[]): void;
  read(index: number): Promise<Attribute>;
  /** Packed floats, of an accessor that must have `size` components. */
  floats(index: number, size: number): Promise<Float32Array>;
}

interface ArrayType {
  new (source: ArrayBufferLike | number, offset?: number, length?: number): NumberArray;
  BYTES_PER_ELEMENT: number;
}

const ARRAY_TYPES = {
  5120: Int8Array,
  5121: Uint8Array,
  5122: Int16Array,
  5123: Uint16Array,
  5125: Uint32Array,
  5126: Float32Array,
} as unknown as Record<number, ArrayType | undefined>;

const SIZES: Record<string, number> = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };

/** Some exporters mark floats as normalized too. */
export const isNormalized = (accessor: AccessorJson) => accessor.normalized && accessor.componentType !== 5126;

export function openAccessors(file: GltfFile): Accessors {
  const { json } = file;

  /** The elements as they lie in the file, with no copy unless they are misaligned or interleaved. */
  async function elements(range: ViewRange, componentType: number, size: number, count: number): Promise<Attribute> {
    const Type = ARRAY_TYPES[componentType];
    if (!Type || !size || count < 1) throw damaged('an accessor has no valid type or count');
    const unit = Type.BYTES_PER_ELEMENT;
    const allocate = (length: number) => (file.claim(length * unit), new Type(length));
    if (range.bufferView == null) return { data: allocate(count * size), size };

    const view = await file.view(range.bufferView);
    const stride = (json.bufferViews![range.bufferView].byteStride ?? 0) / unit || size;
    if (stride < size || stride % 1 || count % 1) throw damaged(`buffer view ${range.bufferView} has a bad stride`);
    const length = (count - 1) * stride + size;
    let bytes = byteRange(view, range.byteOffset, length * unit);
    if (bytes.byteOffset % unit) bytes = (file.claim(bytes.length), bytes.slice());
    const source = new Type(bytes.buffer, bytes.byteOffset, length);
    // GPUs want each vertex on a 4-byte boundary, so that much padding stays.
    const padded = size > 1 ? (Math.ceil((size * unit) / 4) * 4) / unit : 1;
    if (stride <= padded) return { data: source, size, stride };

    const data = allocate(count * padded);
    await inSlices(file.host, 0, count, (start, end) => {
      for (let i = start; i < end; i++) for (let c = 0; c < size; c++) data[i * padded + c] = source[i * stride + c];
    });
    return { data, size, stride: padded };
  }

  const read = memoized(async (index: number) => {
    const accessor = item(json.accessors, index, 'accessor');
    const { componentType, count, sparse } = accessor;
    const size = SIZES[accessor.type];
    const attribute = await elements(accessor, componentType, size, count);
    attribute.normalized = isNormalized(accessor);
    if (sparse?.count) {
      const places = (await elements(sparse.indices, sparse.indices.componentType, 1, sparse.count)).data;
      const values = await elements(sparse.values, componentType, size, sparse.count);
      await (await loadExtras()).substitute(file, accessor, attribute, places, values);
    }
    return attribute;
  });

  const packed = memoized((attribute: Attribute) => {
    if (!(attribute.data instanceof Float32Array)) file.claim(attribute.data.length * 4);
    return toFloats(attribute);
  });

  return {
    read,
    async floats(index, size) {
      const attribute = await read(index);
      if (attribute.size !== size) throw damaged(`accessor ${index} has the wrong type`);
      return packed(attribute);
    },
    prefetch(indices) {
      for (const index of indices) {
        const accessor = json.accessors?.[index!];
        for (const range of [accessor, accessor?.sparse?.indices, accessor?.sparse?.values]) {
          if (range?.bufferView != null) file.view(range.bufferView);
        }
      }
    },
  };
}
