import { Inflate } from 'fflate';
import type { JobHost } from '../../scene/job.js';
import { MAX_FILE_BYTES } from '../../scene/limits.js';
import { asFailure, failure } from '../../scene/problems.js';
import { concatenate, readChunks } from '../bytes.js';
import { checkLimit } from '../limit.js';
import { readDirectory, type ZipEntry } from './directory.js';

/** Folders, and the copies of each file's metadata that macOS adds. */
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\._|\.DS_Store$)/;
/** Deflate expands about 1,000 times at most, so an entry that lies about its size is caught within 16 MB. */
const STEP_BYTES = 1 << 14;

/** Not by fflate's `unzipSync`, which reads on to the end of an entry that has outgrown its stated size. */
async function expand(host: JobHost, { method, packed, size }: ZipEntry): Promise<Blob> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  const add = (part: Uint8Array) => {
    parts.push(part as Uint8Array<ArrayBuffer>);
    size -= part.length;
  };
  if (method === 0) add(packed);
  else if (method === 8) {
    const inflate = new Inflate(add);
    for (let at = 0; at < packed.length && size >= 0; at += STEP_BYTES) {
      inflate.push(packed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= packed.length);
      await host.breathe();
    }
  }
  if (size) throw new Error('a wrong size');
  return new Blob(parts);
}

async function unzip(_input: undefined, host: JobHost): Promise<[path: string, blob: Blob][]> {
  const bytes = concatenate(await readChunks(host));
  try {
    const entries = readDirectory(bytes).filter(({ path }) => !CLUTTER.test(path));
    const total = entries.reduce((sum, { size }) => sum + size, 0);
    checkLimit(total / 2 ** 30, MAX_FILE_BYTES / 2 ** 30, 'GiB once unzipped');
    const files: [string, Blob][] = [];
    for (const entry of entries) files.push([entry.path, await expand(host, entry)]);
    return files;
  } catch (error) {
    const problem = asFailure(error);
    throw problem.code === 'limit' ? problem : failure('format', 'The zip is cut off, damaged or encrypted.');
  }
}

export default () => unzip;
