import kernel from '../../src/formats/obj/obj.kernel.ts';
import { primitiveCount } from '../../src/scene/geometry.ts';
import { timeParse } from './time-parse.js';

/** About what a download delivers at a time. */
const CHUNK_BYTES = 1 << 20;

timeParse(async (bytes) => {
  let offset = 0;
  const read = async () => (offset < bytes.length ? bytes.subarray(offset, (offset += CHUNK_BYTES)) : undefined);
  const { nodes } = await kernel()(undefined, { read, breathe() {} });
  return nodes.flatMap((node) => node.primitives).reduce((sum, { geometry }) => sum + primitiveCount(geometry), 0);
});
