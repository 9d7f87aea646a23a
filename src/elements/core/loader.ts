import type { DownloadOptions } from '../../assets/download.js';
import { share } from '../../assets/shared.js';
import { asFailure } from '../../scene/problems.js';
import type { Stage } from '../view/stage.js';
import { fire } from './events.js';
import type { Tag } from './tag.js';

export interface Source<Value> {
  /** For the `error` event. */
  url: string;
  /** All that the result depends on. Tags that ask for equal keys share one download and one result. */
  key: unknown[];
  load(options: Required<DownloadOptions>): Promise<Value>;
}

/** What a load needs of its view. */
export type LoadingStage = Pick<Stage, 'values' | 'status' | 'started' | 'track'>;

/** Loads what one tag's attribute names, once its view has started, with the events and the HUD that go with that. */
export class Loader<Value> {
  #key?: string;
  #abort?: AbortController;
  #loading?: Promise<void>;
  #stage?: LoadingStage;
  #error?: string;
  readonly #tag: Tag;
  readonly #use: (value: Value | undefined) => void | Promise<void>;

  /** `use` gets the result, or nothing after a failure or when there is no source. `load` fires once it is done. */
  constructor(tag: Tag, use: (value: Value | undefined) => void | Promise<void>) {
    this.#tag = tag;
    this.#use = use;
  }

  /** Does nothing for a source that it already has. */
  request(stage: LoadingStage, source?: Source<Value>): void {
    const { withCredentials } = stage.values;
    const key = source && JSON.stringify([withCredentials, source.key]);
    this.#stage = stage;
    if (key !== this.#key) {
      this.#abort?.abort();
      this.#key = key;
      this.#loading = this.#error = undefined;
      if (source) this.#loading = this.#load(source, withCredentials, (this.#abort = new AbortController()).signal);
      else this.#use(undefined);
    }
    stage.status.setError(this, this.#error);
    if (this.#loading) stage.track(this.#loading);
  }

  /** For a tag that leaves its view: stops a download, and keeps a result. */
  leave(): void {
    this.#abort?.abort();
    if (this.#loading) this.#key = this.#loading = undefined;
    this.#stage?.status.setError(this, undefined);
  }

  /** As `leave`, and the next request counts as new whatever it names. */
  forget(): void {
    this.leave();
    this.#key = '';
  }

  async #load(source: Source<Value>, withCredentials: boolean, signal: AbortSignal): Promise<void> {
    const tag = this.#tag;
    const { status, started } = this.#stage!;
    const progress = { loaded: 0, total: 0 };
    const report = (loaded: number, total: number) => {
      Object.assign(progress, { loaded, total });
      status.setProgress(progress, true);
      fire(tag, 'progress', { loaded, total });
    };
    try {
      await started;
      signal.throwIfAborted();
      status.setProgress(progress, true);
      const value = await share(this.#key!, (options) => source.load({ ...options, withCredentials }), signal, report);
      if (progress.loaded !== progress.total) report(progress.loaded, progress.loaded);
      await this.#use(value);
      signal.throwIfAborted();
      this.#loading = undefined;
      fire(tag, 'load', null);
    } catch (thrown) {
      if (signal.aborted) return;
      const { code, message, url = source.url } = asFailure(thrown);
      this.#loading = undefined;
      this.#use(undefined);
      this.#stage!.status.setError(this, (this.#error = message));
      fire(tag, 'error', { code, message, url });
    } finally {
      status.setProgress(progress, false);
    }
  }
}
