import type { Attribute, Attributes, Geometry } from '../../scene/geometry.js';
import { inSlices } from '../../scene/slices.js';
import type { GltfFile } from './file.js';

/**
 * Gives an indexed geometry its own copy of the vertices that it draws. Bounding, posing and picking go through all of
 * a geometry's vertices, so parts that each index one large buffer would take their number times its size.
 */
export async function dropUnusedVertices(file: GltfFile, geometry: Geometry): Promise<void> {
  const { attributes, morphTargets = [] } = geometry;
  const indices = geometry.indices!;
  const used = indices.slice().sort();
  let count = 0;
  for (const vertex of used) if (!count || vertex !== used[count - 1]) used[count++] = vertex;

  const renumbered = (geometry.indices = new (count > 0xffff ? Uint32Array : Uint16Array)(indices.length));
  await inSlices(file.host, 0, indices.length, (start, end) => {
    for (let i = start; i < end; i++) {
      let place = 0;
      for (let step = 1 << (31 - Math.clz32(count)); step; step >>= 1) {
        if (place + step < count && used[place + step] <= indices[i]) place += step;
      }
      renumbered[i] = place;
    }
  });

  const gather = async <Data extends Attribute['data']>(source: Data, stride: number) => {
    file.claim(count * stride * source.BYTES_PER_ELEMENT + 128);
    const data = new (source.constructor as new (length: number) => Data)(count * stride);
    await inSlices(file.host, 0, count, (start, end) => {
      for (let i = start; i < end; i++) {
        for (let c = 0; c < stride; c++) data[i * stride + c] = source[used[i] * stride + c];
      }
    });
    return data;
  };
  for (const [name, attribute] of Object.entries(attributes) as [keyof Attributes, Attribute][]) {
    attributes[name] = { ...attribute, data: await gather(attribute.data, attribute.stride ?? attribute.size) };
  }
  for (const target of morphTargets) {
    for (const name of ['position', 'normal', 'tangent'] as const) target[name] &&= await gather(target[name], 3);
  }
}
