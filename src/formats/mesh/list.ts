type Numbers = Float64Array | Float32Array | Int32Array;

/** Below this many values a list grows faster: copying costs time, while room that is never written costs nothing. */
const LARGE = 1 << 21;

/** A typed array that grows. Callers write to the array themselves, which keeps each hot loop to one array type. */
export class List<Data extends Numbers> {
  length: number;
  private capacity: number;

  /** The list starts with the values of `data`. */
  constructor(public data: Data) {
    this.length = this.capacity = data.length;
  }

  /** Gives the array, with room for `size` values in all. Values that were never written are 0. */
  reserve(size: number): Data {
    if (size > this.capacity) {
      const old = this.data;
      this.capacity = Math.max(size, this.capacity * (this.capacity < LARGE ? 4 : 2));
      this.data = new (old.constructor as new (length: number) => Data)(this.capacity);
      this.data.set(old);
    }
    return this.data;
  }

  view(length = this.length): Data {
    return this.reserve(length).subarray(0, length) as Data;
  }
}
