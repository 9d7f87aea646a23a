import type { Kernel } from '../scene/job.js';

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
  // A bundler that rewrites this syntax calls helpers that a worker lacks. Failing now leaves the job to the page.
  new (class {
    constructor() {
      this.#greet();
    }
    async #greet() {
      postMessage('ready');
    }
  })();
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

const WORKER_IDLE_MS = 1000;
/** A worker lingers, so that a run of jobs (a file's Draco meshes, say) starts it and its decoder once. */
const idleWorkers = new Map<object, Worker>();

export function rest(kernel: object, worker: Worker): void {
  if (idleWorkers.has(kernel)) return worker.terminate();
  idleWorkers.set(kernel, worker);
  setTimeout(() => {
    if (idleWorkers.get(kernel) !== worker) return;
    idleWorkers.delete(kernel);
    worker.terminate();
  }, WORKER_IDLE_MS);
}

/** A worker that is ready for a kernel's job. For a `small` job, only one that is already running. */
export async function hire(kernel: object, small?: boolean): Promise<Worker | undefined> {
  const idle = idleWorkers.get(kernel);
  idleWorkers.delete(kernel);
  return idle ?? (small ? undefined : startWorker(kernel));
}
