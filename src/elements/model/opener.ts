import { openFiles, type Files } from '../../assets/archives.js';
import { webCompanions } from '../../assets/companions.js';
import { readModel } from '../../assets/load-model.js';
import type { Companions } from '../../formats/companions.js';
import type { ModelData } from '../../scene/model-data.js';
import { failure } from '../../scene/problems.js';
import { Loader } from '../core/loader.js';
import { flushChanges } from '../core/tag.js';
import type { ModelController } from './model-controller.js';

/** Where each file lay in a dropped folder, which a `File` has no place for. */
export const droppedPaths = new WeakMap<File, string>();

const NOWHERE = { resources: [], allowOrigins: [] };

/** A visitor's file may make the page fetch nothing at all. */
const nothingElse: Companions = {
  async open(reference, kind) {
    if (reference.startsWith('data:')) return webCompanions(undefined, NOWHERE).open(reference, kind);
    throw failure('network', `${reference} is not among the files. Add it, or use a zip or a folder.`);
  },
};

let openings = 0;

/** Shows a visitor's own files in place of a tag's `src`. Until they have been read, whatever was there stays. */
export class Opener {
  /** The model that shows came from files. */
  showing = false;
  readonly #model: ModelController;
  readonly #loader: Loader<ModelData>;

  constructor(model: ModelController) {
    this.#model = model;
    this.#loader = new Loader(model.tag, (data) => data && this.#show(data));
  }

  open(files: File[]): void {
    flushChanges();
    const { stage } = this.#model.tag;
    if (!stage) throw failure('unsupported', 'open() needs the tag to be in a view on the page.');
    if (!files.length) return;
    const named: Files = files.map((file) => [
      droppedPaths.get(file) || file.webkitRelativePath || file.name || '',
      file,
    ]);
    stage.start();
    this.#loader.request(stage, {
      url: named[0][0],
      key: ['files', ++openings],
      async load({ signal }) {
        const { source, companions } = await openFiles(named, nothingElse, signal);
        return readModel(source, companions, { ...NOWHERE, signal });
      },
    });
    // The message lies over a model that is still good, so it goes when the visitor turns to that.
    for (const type of ['pointerdown', 'keydown']) stage.surface.addEventListener(type, this.#dismiss);
  }

  /** For a new `src`. */
  cancel(): void {
    this.showing = false;
    this.stop();
  }

  stop(): void {
    this.#loader.leave();
    for (const type of ['pointerdown', 'keydown']) this.#model.stage.surface.removeEventListener(type, this.#dismiss);
  }

  readonly #dismiss = () => this.#model.stage.status.setError(this.#loader, undefined);

  #show(data: ModelData): Promise<void> {
    this.showing = true;
    this.#model.loader.forget();
    return this.#model.show(data);
  }
}
