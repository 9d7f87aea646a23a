import { unzipSync, type UnzipFileInfo } from 'fflate';
import type { JobHost } from '../scene/job.js';
import { MAX_FILE_BYTES } from '../scene/limits.js';
import { asFailure, failure } from '../scene/problems.js';

/** Folders, and the copies of each file's metadata that macOS adds. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\._|\.DS_Store$)/;

async function unzip(_input: undefined, host: JobHost): Promise<[string, Uint8Array<ArrayBuffer>][]> {
  const chunks = [];
  for (let chunk; (chunk = await host.read());) chunks.push(chunk as Uint8Array<ArrayBuffer>);
  const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());

  // fflate gives an entry no more room than it declares, so a first pass over the sizes bounds the whole.
  let total = 0;
  const tally = ({ originalSize, size }: UnzipFileInfo) => {
    total += Math.max(originalSize, size);
    if (total > MAX_FILE_BYTES) throw failure('limit', `The zip expands past ${MAX_FILE_BYTES / 2 ** 30} GiB.`);
    return false;
  };
  try {
    unzipSync(bytes, { filter: tally });
    const entries = unzipSync(bytes, { filter: ({ name }) => !CLUTTER.test(name) });
    return Object.entries(entries) as [string, Uint8Array<ArrayBuffer>][];
  } catch (error) {
    const problem = asFailure(error);
    throw problem.code === 'limit' ? problem : failure('format', 'The zip is cut off, damaged or encrypted.');
  }
}

export default () => unzip;
