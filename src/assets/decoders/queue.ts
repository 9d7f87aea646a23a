import { failure } from '../../scene/problems.js';
import type { BatchJob } from './batch.js';

/** Gives a function that decodes one task. Those that come while the decoder loads or works go to it as one job. */
export function queue<Task, Result>(
  name: string,
  load: () => Promise<{ default: () => BatchJob<Task, Result> }>,
  signal?: AbortSignal,
  isSmall?: (tasks: Task[]) => boolean,
): (task: Task) => Promise<Result> {
  let waiting: Task[] | undefined;
  let job: ReturnType<BatchJob<Task, Result>> | undefined;
  const runNext = async (tasks: Task[], previous?: Promise<unknown>) => {
    const [loaded] = await Promise.allSettled([Promise.all([load(), import('../jobs.js')]), previous]);
    waiting = undefined;
    if (loaded.status === 'rejected') {
      throw failure('network', `The ${name} decoder could not be loaded (${loaded.reason.message}).`);
    }
    const [kernel, { runJob }] = loaded.value;
    return runJob(kernel.default, tasks, { signal, small: isSmall?.(tasks) });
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
