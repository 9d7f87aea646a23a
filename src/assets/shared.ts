import type { DownloadOptions } from './download.js';

type ProgressListener = (loaded: number, total: number) => void;

interface Shared {
  result: Promise<unknown>;
  abort: AbortController;
  users: Set<ProgressListener>;
}

const shared = new Map<string, Shared>();

/**
 * Runs `load` once for all who ask for `key`. Each holds the result until its `signal` aborts, and the work stops
 * when nobody is left. A failure is not kept. `total` is 0 for as long as the servers' sizes cannot be right.
 */
export function share<Value>(
  key: string,
  load: (options: Required<Omit<DownloadOptions, 'withCredentials'>>) => Promise<Value>,
  signal: AbortSignal,
  onProgress: ProgressListener,
): Promise<Value> {
  // Such a user would never leave.
  signal.throwIfAborted();
  if (!shared.has(key)) {
    const abort = new AbortController();
    const users = new Set<ProgressListener>();
    let loaded = 0;
    let total = 0;
    const onBytes = (received: number, expected: number) => {
      loaded += received;
      total += expected;
      if (received) for (const tell of users) tell(loaded, loaded > total ? 0 : total);
    };
    shared.set(key, { result: load({ signal: abort.signal, onBytes }), abort, users });
  }
  const entry = shared.get(key)!;
  const forget = () => {
    if (shared.get(key) === entry) shared.delete(key);
    entry.abort.abort();
  };
  entry.users.add(onProgress);
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => {
      reject(signal.reason);
      entry.users.delete(onProgress);
      if (!entry.users.size) forget();
    });
    (entry.result as Promise<Value>).then(resolve, (error) => {
      reject(error);
      forget();
    });
  });
}
