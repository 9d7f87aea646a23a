import type { GltfHost } from '../../formats/gltf/host.js';
import { failure } from '../../scene/problems.js';
import { runJob } from '../jobs.js';
import type { BatchJob } from './batch.js';

/** Meshopt decodes this much in a few milliseconds, which is less than a worker takes to start. */
const SMALL_MESHOPT_BYTES = 1 << 21;

const TEXTURE_EXTENSIONS = [
  'EXT_texture_compression_bptc',
  ...['astc', 'etc', 's3tc', 's3tc_srgb'].map((name) => `WEBGL_compressed_texture_${name}`),
];

/** Gives a function that decodes one task. Those that come while the decoder loads or works go to it as one job. */
function queue<Task, Result>(
  name: string,
  load: () => Promise<{ default: () => BatchJob<Task, Result> }>,
  signal?: AbortSignal,
  isSmall?: (tasks: Task[]) => boolean,
): (task: Task) => Promise<Result> {
  let waiting: Task[] | undefined;
  let job: ReturnType<BatchJob<Task, Result>> | undefined;
  const runNext = async (tasks: Task[], previous?: Promise<unknown>) => {
    const [loaded] = await Promise.allSettled([load(), previous]);
    waiting = undefined;
    if (loaded.status === 'rejected') {
      throw failure('network', `The ${name} decoder could not be loaded (${loaded.reason.message}).`);
    }
    return runJob(loaded.value.default, tasks, { signal, small: isSmall?.(tasks) });
  };
  return async (task) => {
    if (!waiting) job = runNext((waiting = []), job);
    const place = waiting.push(task) - 1;
    const own = job!;
    // The queue must not keep the last results alive.
    const outcome = (await own.finally(() => job === own && (job = undefined)))[place];
    if ('error' in outcome) throw failure(...outcome.error);
    return outcome.result;
  };
}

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
