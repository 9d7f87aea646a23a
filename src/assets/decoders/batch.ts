import { bytesOfLetters } from '../../formats/bytes.js';
import { byteBudget } from '../../formats/limit.js';
import type { Job, JobHost } from '../../scene/job.js';
import { asFailure, failure, type ErrorCode, type Failure } from '../../scene/problems.js';

/** How one task of a batch ended. One damaged mesh or image leaves the others whole. */
export type Outcome<Result> = { result: Result } | { error: [ErrorCode, string] };

export type BatchJob<Task, Result> = Job<Task[], Outcome<Result>[]>;

export interface Batch extends Pick<JobHost, 'breathe'> {
  /** Call before allocating by a count that only the compressed data states. Past the limit, the whole batch fails. */
  claim(bytes: number): void;
}

export const fromBase64 = (base64: string): Uint8Array => bytesOfLetters(atob(base64));

/** Makes a kernel's job from a WebAssembly decoder, which is started once and then given each task in turn. */
export function batchJob<Decoder, Task, Result>(
  name: string,
  start: () => Promise<Decoder>,
  decode: (decoder: Decoder, task: Task, batch: Batch) => Promise<Result> | Result,
): BatchJob<Task, Result> {
  let running: Decoder | undefined;
  return async (tasks, host) => {
    const outcomes: Outcome<Result>[] = [];
    const claim = byteBudget('once decoded');
    for (const task of tasks) {
      claim(0);
      running ??= await start().catch(() => {
        throw failure(
          'unsupported',
          `The ${name} decoder could not start. It needs WebAssembly: a Content-Security-Policy must have 'wasm-unsafe-eval' in script-src.`,
        );
      });
      await host.breathe();
      try {
        outcomes.push({ result: await decode(running, task, { breathe: host.breathe, claim }) });
      } catch (error) {
        const known = asFailure(error);
        // WebAssembly's traps speak of memory too, and mean damage.
        const { code, message } = known.code === 'limit' && error instanceof RangeError ? known : (error as Failure);
        // After a trap, the decoder's memory cannot be trusted.
        if (error instanceof WebAssembly.RuntimeError) running = undefined;
        outcomes.push({
          error: code ? [code, message] : ['format', `The file's ${name} data is damaged (${message}).`],
        });
      }
    }
    return outcomes;
  };
}
