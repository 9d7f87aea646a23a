/** What a job needs from wherever it runs: a worker, the page or Node. */
export interface JobHost {
  /** The next piece of the file, of any size, or `undefined` at its end. The job may keep the bytes. */
  read(): Promise<Uint8Array | undefined>;
  /** Has the page do what few jobs need, so that their code need not hold it. See `JobOptions.answer`. */
  ask(question: object): Promise<unknown>;
  /** Await this every few milliseconds of work. On the page it lets other tasks run; elsewhere it is free. */
  breathe(): Promise<void> | void;
}

/** Heavy work whose input and result survive `structuredClone`. It reports bad input by throwing a `Failure`. */
export type Job<Input, Result> = (input: Input, host: JobHost) => Promise<Result>;

/** The default export of a `*.kernel.ts` file, which the build makes self-contained so that a worker can run it. */
export type Kernel<Input, Result> = () => Job<Input, Result>;
