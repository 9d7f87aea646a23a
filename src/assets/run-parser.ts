import type { Kernel } from '../scene/job.js';
import type { ByteSource } from './download.js';
import { runJob } from './jobs.js';

/** Below this a parse is over before a worker would have started. */
const SMALL_FILE_BYTES = 1 << 18;

/** Runs a streaming parser on a file. It reads ahead to learn whether the file is small, as a server's word may be wrong. */
export async function runParser<Result>(
  kernel: Kernel<unknown, Result>,
  source: ByteSource,
  signal: AbortSignal,
): Promise<Result> {
  const early: Uint8Array[] = [];
  let small = source.sizeHint < SMALL_FILE_BYTES;
  for (let size = 0, chunk; small && (chunk = await source.read());) {
    early.push(chunk);
    small = (size += chunk.length) < SMALL_FILE_BYTES;
  }
  return runJob(kernel, undefined, { read: async () => early.shift() ?? source.read(), small, signal });
}
