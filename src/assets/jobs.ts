import type { JobHost, Kernel } from '../scene/job.js';
import { asFailure, failure, outOfMemory, type ErrorCode } from '../scene/problems.js';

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

const SLICE_MS = 12;
/** Small enough that a job on the page reads it well within a slice. */
const PAGE_CHUNK_BYTES = 1 << 18;
const WORKER_IDLE_MS = 1000;

/** A worker's whole program, made from this function's text: it may use nothing from outside itself. */
function serve(kernel: Kernel<unknown, unknown>): void {
  const job = kernel();
  /** Enough to keep a job busy. More would pile a fast download up in memory. */
  const CHUNKS_AHEAD = 6;
  let waiting: ((answer: never) => void)[];
  /** No question stands for the file's next chunk. Answers come in order. */
  const ask = (question?: object) =>
    new Promise<never>((resolve) => {
      waiting.push(resolve);
      postMessage({ question });
    });
  const findBuffers = (value: unknown, found: Set<ArrayBuffer>) => {
    if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
    else if (value && typeof value === 'object') for (const item of Object.values(value)) findBuffers(item, found);
    return found;
  };
  onmessage = ({ data }) => {
    if ('answer' in data) return waiting.shift()!(data.answer as never);
    waiting = [];
    const ahead: Promise<Uint8Array>[] = [];
    const read = () => {
      while (ahead.length < CHUNKS_AHEAD) ahead.push(ask());
      return ahead.shift()!;
    };
    job(data.input, { read, ask, breathe() {} })
      .then((result) => postMessage({ result }, { transfer: [...findBuffers(result, new Set())] }))
      .catch((error) => postMessage({ error: { code: error.code, message: error.message ?? error } }));
  };
  postMessage('ready');
}

/** Gives nothing where the page's policy forbids a worker, or a bundler has rewritten the kernel. */
async function startWorker(kernel: object): Promise<Worker | undefined> {
  const url = URL.createObjectURL(new Blob([`(${serve})(${kernel})`], { type: 'text/javascript' }));
  try {
    const worker = new Worker(url);
    return await new Promise((resolve) => {
      worker.onmessage = () => resolve(worker);
      worker.onerror = (event) => {
        event.preventDefault();
        worker.terminate();
        resolve(undefined);
      };
    });
  } catch {
    return undefined;
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** A worker lingers, so that a run of jobs (a file's Draco meshes, say) starts it and its decoder once. */
const idleWorkers = new Map<object, Worker>();

function rest(kernel: object, worker: Worker): void {
  if (idleWorkers.has(kernel)) return worker.terminate();
  idleWorkers.set(kernel, worker);
  setTimeout(() => {
    if (idleWorkers.get(kernel) !== worker) return;
    idleWorkers.delete(kernel);
    worker.terminate();
  }, WORKER_IDLE_MS);
}

let sliceEnd = 0;

/** Lets other tasks run if the page's jobs have had their share. A message, since hidden tabs slow timers down. */
export async function breathe(): Promise<void> {
  if (performance.now() < sliceEnd) return;
  await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
  sliceEnd = performance.now() + SLICE_MS;
}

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
  const idle = idleWorkers.get(kernel);
  idleWorkers.delete(kernel);
  const worker = idle ?? (small ? undefined : await startWorker(kernel));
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
