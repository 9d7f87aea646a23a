import type { Companions } from '../formats/companions.js';
import type { ModelData } from '../scene/model-data.js';
import type { ByteSource } from './download.js';

export interface ReadContext {
  companions: Companions;
  /** The page's choice of material library for an OBJ, as an absolute URL for `companions.open(mtl, 'uri')`. */
  mtl?: string;
  signal: AbortSignal;
}

/** The default export of each file in `readers/`: runs a format's parser and gathers the files that it refers to. */
export type ModelReader = (source: ByteSource, context: ReadContext) => Promise<ModelData>;
