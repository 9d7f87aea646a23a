// Checks on single values of the JSON, made as each is read.
import { failure } from '../../scene/problems.js';

export const damaged = (cause: string) => failure('format', `The file is damaged: ${cause}.`);

export const isCount = (value: unknown): value is number => Number.isInteger(value) && (value as number) >= 0;

/** What an index in the file refers to. */
export function item<T>(list: T[] | undefined, index: number | undefined, kind: string): T {
  const found = isCount(index) && list?.[index];
  if (!found) throw damaged(`it has no ${kind} ${index}`);
  return found;
}

export const number = <T>(value: unknown, fallback: T): number | T =>
  Number.isFinite(value) ? (value as number) : fallback;

/** As many numbers as `fallback` has. */
export const numbers = <T extends number[]>(value: ArrayLike<unknown> | undefined, fallback: [...T]): T =>
  fallback.map((term, i) => number(value?.[i], term)) as T;

export const text = (value: unknown): string => (typeof value === 'object' ? '' : `${value ?? ''}`);

/** Makes each key's value once. */
export function memoized<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key)!;
  };
}

/** For work that is started early and awaited later, if at all: its failure is not an unhandled rejection. */
export function started<T>(promise: Promise<T>): Promise<T> {
  promise.catch(() => {});
  return promise;
}
