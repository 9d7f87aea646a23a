import { MeshoptDecoder } from 'meshoptimizer/decoder';
import type { MeshoptTask } from '../../formats/gltf/host.js';
import { batchJob, type BatchJob } from './batch.js';

/** The strides that each mode and filter is defined for. The decoder takes them on trust. */
const FITS: Record<string, ((stride: number) => boolean) | undefined> = {
  ATTRIBUTES: (stride) => stride > 0 && stride <= 256 && stride % 4 === 0,
  TRIANGLES: (stride) => stride === 2 || stride === 4,
  INDICES: (stride) => stride === 2 || stride === 4,
  NONE: () => true,
  OCTAHEDRAL: (stride) => stride === 4 || stride === 8,
  QUATERNION: (stride) => stride === 8,
  EXPONENTIAL: (stride) => stride % 4 === 0,
  COLOR: (stride) => stride === 4 || stride === 8,
};

/** At best, the codecs store 1,024 bytes in one. */
const BEST_RATIO = 1024;

export default (): BatchJob<MeshoptTask, Uint8Array> =>
  batchJob(
    'meshopt',
    () => MeshoptDecoder.ready.then(() => MeshoptDecoder),
    (decoder, { bytes, count, byteStride, mode, filter = 'NONE' }) => {
      const fits = FITS[mode]?.(byteStride) && FITS[filter]?.(byteStride) && !(mode === 'TRIANGLES' && count % 3);
      if (!fits || count * byteStride > bytes.length * BEST_RATIO)
        throw new Error('its count, stride or mode is wrong');
      const decoded = new Uint8Array(count * byteStride);
      decoder.decodeGltfBuffer(decoded, count, byteStride, bytes, mode, filter);
      return decoded;
    },
  );
