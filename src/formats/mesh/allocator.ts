const SLAB_BYTES = 1 << 16;
const SMALL_BYTES = 1 << 11;

interface ArrayType<Data> {
  new (buffer: ArrayBuffer, offset: number, length: number): Data;
  BYTES_PER_ELEMENT: number;
}

export type Allocate = <Data>(Type: ArrayType<Data>, length: number) => Data;

/** Small arrays share buffers: a file of 100,000 parts would otherwise hand half a million of them to the page. */
export function createAllocator(): Allocate {
  let slab: ArrayBuffer;
  let used = SLAB_BYTES;
  return (Type, length) => {
    const size = (length * Type.BYTES_PER_ELEMENT + 3) & ~3;
    if (size > SMALL_BYTES) return new Type(new ArrayBuffer(size), 0, length);
    if (used + size > SLAB_BYTES) {
      slab = new ArrayBuffer(SLAB_BYTES);
      used = 0;
    }
    return new Type(slab, (used += size) - size, length);
  };
}

/** A copy of the indices, in 16 bits where there are few enough vertices. */
export function compactIndices(
  allocate: Allocate,
  indices: Int32Array | Uint32Array,
  vertexCount: number,
): Uint16Array | Uint32Array {
  const compact = allocate<Uint16Array | Uint32Array>(vertexCount > 0xffff ? Uint32Array : Uint16Array, indices.length);
  compact.set(indices);
  return compact;
}
