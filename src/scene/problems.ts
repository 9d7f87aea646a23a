export type ErrorCode = 'network' | 'format' | 'unsupported' | 'limit' | 'webgl';

/** Nothing could be drawn. The message is for a site owner: it names the cause and, where there is one, the cure. */
export interface Failure extends Error {
  code: ErrorCode;
  /** The file at fault, where a source has several. */
  url?: string;
}

/** Something was missing or ignored, and the rest is drawn. */
export interface Warning {
  code: ErrorCode | 'attribute' | 'markup';
  message: string;
}

// Not a class: failures cross from workers and from kernels, which have their own copy of this file.
export const failure = (code: ErrorCode, message: string): Failure => Object.assign(new Error(message), { code });

export const outOfMemory = (): Failure => failure('limit', 'The file needs more memory than this device has.');

/** Gives anything thrown while reading a file one of our codes. */
export function asFailure(thrown: unknown): Failure {
  // Firefox throws "out of memory" as a bare string.
  const { code, message = `${thrown}` } = thrown as Failure;
  if (typeof code === 'string') return thrown as Failure;
  return /alloc|memory|(array|string) l/i.test(message)
    ? outOfMemory()
    : failure('format', `The file is damaged (${message}).`);
}
