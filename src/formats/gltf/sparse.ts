import type { Attribute, NumberArray } from '../../scene/geometry.js';
import { inSlices } from '../../scene/slices.js';
import type { GltfFile } from './file.js';
import type { AccessorJson } from './schema.js';

/** Puts a sparse accessor's values in their places. */
export async function substitute(
  file: GltfFile,
  accessor: AccessorJson,
  attribute: Attribute,
  places: NumberArray,
  values: Attribute,
): Promise<void> {
  // Other accessors may read the same bytes.
  if (accessor.bufferView != null) {
    file.claim(attribute.data.byteLength);
    attribute.data = attribute.data.slice();
  }
  const { data, size } = attribute;
  const [to, from] = [attribute.stride ?? size, values.stride ?? size];
  await inSlices(file.host, 0, accessor.sparse!.count, (start, end) => {
    for (let i = start; i < end; i++) {
      for (let c = 0; c < size; c++) data[places[i] * to + c] = values.data[i * from + c];
    }
  });
}
