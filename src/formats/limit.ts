import { MAX_MODEL_BYTES } from '../scene/limits.js';
import { failure } from '../scene/problems.js';

/** Throws if there are more than `limit` of something. */
export function checkLimit(count: number, limit: number, things: string, name = 'The file'): void {
  if (count > limit) throw failure('limit', `${name} is over the limit of ${limit.toLocaleString('en')} ${things}.`);
}

/** Gives a function that adds up bytes, and throws once they are past a model's limit. `what` finishes "2 GiB …". */
export function byteBudget(what: string): (bytes: number) => void {
  let total = 0;
  return (bytes) => checkLimit((total += bytes) / 2 ** 30, MAX_MODEL_BYTES / 2 ** 30, `GiB ${what}`);
}
