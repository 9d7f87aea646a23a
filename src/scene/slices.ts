import type { JobHost } from './job.js';

const SLICE_ITEMS = 1 << 13;

/** Runs a long loop as many short calls, so that a job on the page can let other tasks run between them. */
export async function inSlices(
  host: Pick<JobHost, 'breathe'>,
  from: number,
  to: number,
  loop: (from: number, to: number) => void,
): Promise<void> {
  for (; from < to; from += SLICE_ITEMS) {
    loop(from, Math.min(from + SLICE_ITEMS, to));
    const pause = host.breathe();
    if (pause) await pause;
  }
}
