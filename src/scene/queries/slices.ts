import type { JobHost } from '../job.js';

const ITEMS_PER_SLICE = 16_384;

/** Works through `count` items with pauses. The loops stay out of async functions, where they run slower. */
export async function inSlices(host: JobHost, count: number, work: (from: number, to: number) => void): Promise<void> {
  for (let from = 0; from < count; from += ITEMS_PER_SLICE) {
    work(from, Math.min(from + ITEMS_PER_SLICE, count));
    await host.breathe();
  }
}
