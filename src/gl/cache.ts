import type { Gpu } from './gpu.js';

export interface Resource {
  readonly bytes: number;
  /** Small and slow to make, so kept for as long as its view is, used or not. */
  readonly durable?: boolean;
  dispose(): void;
}

/** A view's hold on resources: it keeps those that its last whole frame used. */
export class Lease {
  /** The stamp of that frame. `Infinity` holds nothing. */
  since = Infinity;
  /** Told when a resource cannot be made. The frame is then drawn without it. */
  onFailure?: (error: Error) => void;
}

interface Entry {
  value?: Resource;
  making?: Promise<unknown>;
  error?: Error;
  /** The last frame in which each view used it. */
  users: Map<Lease, number>;
  stamp: number;
}

export type Maker<Key, Value> = (gpu: Gpu, key: Key) => Value | Promise<Value>;

/** GPU objects are only a cache of scene data: made on first use, and freed when no view has a use for them. */
export class Cache {
  /** What the frame being drawn still lacks. While there is any, draws do nothing and the frame is not shown. */
  readonly waits = new Set<Promise<unknown>>();
  readonly #kinds = new Map<object, Map<unknown, Entry>>();
  #lease = new Lease();
  #stamp = 0;

  beginFrame(lease: Lease): void {
    this.#lease = lease;
    if (this.waits.size) this.waits.clear();
    lease.since = Math.min(lease.since, ++this.#stamp);
  }

  /** Gives whether the frame is whole. */
  endFrame(): boolean {
    if (!this.waits.size) this.#lease.since = this.#stamp;
    return !this.waits.size;
  }

  use<Key, Value extends Resource>(gpu: Gpu, make: Maker<Key, Value>, key: Key): Value | undefined {
    let entries = this.#kinds.get(make);
    if (!entries) this.#kinds.set(make, (entries = new Map()));
    let entry = entries.get(key);
    if (!entry) entries.set(key, (entry = this.#start(make(gpu, key))));
    if (entry.stamp !== this.#stamp) {
      entry.users.set(this.#lease, (entry.stamp = this.#stamp));
      if (entry.making) this.waits.add(entry.making);
      if (entry.error) this.#lease.onFailure?.(entry.error);
    }
    return entry.value as Value | undefined;
  }

  errorOf(make: object, key: unknown): Error | undefined {
    return this.#kinds.get(make)?.get(key)?.error;
  }

  #start(made: Resource | Promise<Resource>): Entry {
    const entry: Entry = { users: new Map(), stamp: 0 };
    if (made instanceof Promise) {
      entry.making = made
        .then(
          (value) => (entry.value = value),
          (error) => (entry.error = error),
        )
        .then(() => (entry.making = undefined));
    } else entry.value = made;
    return entry;
  }

  /** Frees what no lease holds. Gives whether some of that is still being made, and needs another sweep. */
  sweep(): boolean {
    let again = false;
    // It would keep its view in memory.
    if (this.#lease.since === Infinity) this.#lease = new Lease();
    for (const entries of this.#kinds.values()) {
      for (const [key, { users, value, making }] of entries) {
        for (const [lease, stamp] of users) {
          if (value?.durable ? lease.since === Infinity : stamp < lease.since) users.delete(lease);
        }
        if (users.size) continue;
        if (making) again = true;
        else {
          value?.dispose();
          entries.delete(key);
        }
      }
    }
    return again;
  }

  /** For a lost context: a stale texture somewhere may keep this cache alive, and with it all that it refers to. */
  forget(): void {
    this.#kinds.clear();
    this.#lease = new Lease();
  }

  /** What one view holds, or all of them. */
  bytes(lease?: Lease): number {
    let bytes = 0;
    for (const entries of this.#kinds.values()) {
      for (const { users, value } of entries.values()) {
        if (value && (!lease || users.get(lease)! >= lease.since)) bytes += value.bytes;
      }
    }
    return bytes;
  }
}

export interface Getter<Key, Result> {
  (gpu: Gpu, key: Key): Result;
  /** Why the resource could not be made, if it could not. */
  failed(gpu: Gpu, key: Key): Error | undefined;
}

/**
 * Turns a maker into a getter that calls it once for each key and context. Call the getter in every frame that relies
 * on the resource. An async maker's getter gives nothing until it is done, and the frame is drawn again then.
 */
export function cached<Key, Value extends Resource>(make: (gpu: Gpu, key: Key) => Value): Getter<Key, Value>;
export function cached<Key, Value extends Resource>(make: Maker<Key, Value>): Getter<Key, Value | undefined>;
export function cached<Key, Value extends Resource>(make: Maker<Key, Value>) {
  const get = (gpu: Gpu, key: Key) => gpu.cache.use(gpu, make, key);
  return Object.assign(get, { failed: (gpu: Gpu, key: Key) => gpu.cache.errorOf(make, key) });
}

export interface OnDemand<Module> {
  /** The frame that asks waits until the code has come. */
  (gpu: Gpu): Module | undefined;
  /** Starts the download ahead of need. */
  load(): Promise<unknown>;
  loaded?: Module;
}

/** A getter for drawing code that is imported on first use. */
export function onDemand<Module>(importModule: () => Promise<Module>): OnDemand<Module> {
  const waitFor = cached(async () => {
    await get.load();
    return { bytes: 0, dispose() {} };
  });
  const get = ((gpu) => get.loaded ?? void waitFor(gpu, get)) as OnDemand<Module>;
  get.load = async () => (get.loaded = await importModule());
  return get;
}
