import type { JobHost, Kernel } from '../scene/job.js';
import { asFailure, failure, outOfMemory, type ErrorCode } from '../scene/problems.js';
import { breathe } from './breathe.js';
import { hire, rest } from './workers.js';

export interface JobOptions {
  /** Feeds the job's `host.read`. */
  read?: JobHost['read'];
  /** Answers the job's `host.ask`. */
  answer?(question: object): Promise<unknown>;
  /** Too little work to repay starting a worker. */
  small?: boolean;
  signal?: AbortSignal;
}

type Outcome<Result> = { result: Result } | { error: { code?: ErrorCode; message: string } };

/** Small enough that a job on the page reads it well within a slice. */
const PAGE_CHUNK_BYTES = 1 << 18;

function pageHost({ read, answer, signal }: JobOptions): JobHost {
  let unread: Uint8Array | undefined;
  const host = {
    ask: answer!,
    async breathe() {
      await breathe();
      signal?.throwIfAborted();
    },
    async read() {
      await host.breathe();
      if (!unread?.length) unread = await read?.();
      const chunk = unread?.subarray(0, PAGE_CHUNK_BYTES);
      unread = unread?.subarray(PAGE_CHUNK_BYTES);
      return chunk;
    },
  };
  return host;
}

/**
 * Runs a kernel's job in a worker, or in slices on the page when it is small or no worker can start.
 * The input is copied to the worker; the bytes from `read` are handed over.
 */
export async function runJob<Input, Result>(
  kernel: Kernel<Input, Result>,
  input: Input,
  options: JobOptions = {},
): Promise<Result> {
  const { read, answer, small, signal } = options;
  const worker = await hire(kernel, small);
  if (!worker) return kernel()(input, pageHost(options));

  const finished = new AbortController();
  try {
    const outcome = await new Promise<Outcome<Result>>((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener('abort', () => reject(signal.reason), { signal: finished.signal });
      const reply = async (question?: object) => {
        const value = await (question ? answer!(question) : read?.());
        if (finished.signal.aborted) return;
        const chunk = question ? undefined : (value as Uint8Array | undefined);
        const own = chunk && chunk.length < chunk.buffer.byteLength ? chunk.slice() : chunk;
        worker.postMessage({ answer: own ?? value }, own ? [own.buffer] : []);
      };
      let replies = Promise.resolve();
      worker.onmessage = ({ data }) => {
        if ('question' in data) (replies = replies.then(() => reply(data.question))).catch(reject);
        else resolve(data);
      };
      // A job's own errors come as messages, so this is a worker that has died.
      worker.onerror = worker.onmessageerror = (event: Event) => {
        event.preventDefault();
        reject(outOfMemory());
      };
      worker.postMessage({ input });
    });
    if ('error' in outcome) {
      const { code, message } = asFailure(outcome.error);
      throw failure(code, message);
    }
    rest(kernel, worker);
    return outcome.result;
  } catch (error) {
    worker.terminate();
    throw error;
  } finally {
    finished.abort();
  }
}
