import type { Outlines } from '../formats/mesh/triangulate.js';
import type { Kernel } from '../scene/job.js';
import { unreachable, type ByteSource } from './download.js';
import { runJob } from './jobs.js';

/** Below this a parse is over before a worker would have started. */
const SMALL_FILE_BYTES = 1 << 18;
const SMALL_OUTLINE_NUMBERS = 2000;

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
  const answer = async (outlines: Outlines) => {
    const { default: cut } = await import('../formats/mesh/concave.kernel.js').catch(unreachable);
    return runJob(cut, outlines, { small: outlines.points.length < SMALL_OUTLINE_NUMBERS, signal });
  };
  return runJob(kernel, undefined, { read: async () => early.shift() ?? source.read(), answer, small, signal });
}
