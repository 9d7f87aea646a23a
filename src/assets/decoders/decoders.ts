import type { GltfHost } from '../../formats/gltf/host.js';
import { queue } from './queue.js';

/** Meshopt decodes this much in a few milliseconds, which is less than a worker takes to start. */
const SMALL_MESHOPT_BYTES = 1 << 21;

const TEXTURE_EXTENSIONS = [
  'EXT_texture_compression_bptc',
  ...['astc', 'etc', 's3tc', 's3tc_srgb'].map((name) => `WEBGL_compressed_texture_${name}`),
];

// Shared by all files, as an image is transcoded again after a context loss, when its file is long since read.
const transcode = queue('KTX2', () => import('./basis.kernel.js'));
const ktx2: GltfHost['ktx2'] = (image, supports) =>
  transcode({ image, extensions: TEXTURE_EXTENSIONS.filter(supports) });

/** The decoders for one file. None is fetched until the file needs it. */
export function decoders(signal: AbortSignal): Pick<GltfHost, 'draco' | 'meshopt' | 'ktx2'> {
  return {
    draco: queue('Draco', () => import('./draco.kernel.js'), signal),
    meshopt: queue(
      'meshopt',
      () => import('./meshopt.kernel.js'),
      signal,
      (tasks) => tasks.reduce((sum, task) => sum + task.count * task.byteStride, 0) < SMALL_MESHOPT_BYTES,
    ),
    ktx2,
  };
}
