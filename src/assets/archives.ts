import type { Companions } from '../formats/companions.js';
import unzip from '../formats/zip/zip.kernel.js';
import { failure } from '../scene/problems.js';
import { openStream, type ByteSource } from './download.js';
import { runJob } from './jobs.js';
import { isModelName } from './load-model.js';
import { baseName, finderOf, plainPath } from './paths.js';

export interface OpenedModel {
  source: ByteSource;
  companions: Companions;
}

/** Paths within a zip or a folder, with their contents. */
export type Files = [path: string, blob: Blob][];

/** Where several models come together, the one most likely to have materials is shown. */
const PREFERENCE = [/\.glb/i, /\.gltf/i, /\.obj/i, /\.ply/i, /\.stl/i];

function companionsAmong(
  find: (path: string) => Files[0] | undefined,
  from: string,
  elsewhere: Companions,
): Companions {
  return {
    async open(reference, kind) {
      if (reference.startsWith('data:')) return elsewhere.open(reference, kind);
      const steps = from.split('/').slice(0, -1);
      for (const step of plainPath(reference, kind).split('/')) {
        if (step === '..') steps.pop();
        else if (step !== '.') steps.push(step);
      }
      const found = /^https?:/.test(reference) ? undefined : find(steps.join('/'));
      if (!found) return elsewhere.open(reference, kind);
      return { blob: found[1], companions: companionsAmong(find, found[0], elsewhere) };
    },
  };
}

/** Chooses the model among some files. Companions that are not among them are looked for `elsewhere`. */
export async function openFiles(files: Files, elsewhere: Companions, signal: AbortSignal): Promise<OpenedModel> {
  const rank = (path: string) => PREFERENCE.findIndex((type) => type.test(path)) + path.split('/').length * 10;
  const models = files.filter(([path]) => isModelName(path)).sort(([a], [b]) => rank(a) - rank(b));
  const chosen = models[0] ?? (files.length === 1 ? files[0] : files.find(([path]) => /\.zip$/i.test(path)));
  if (!chosen) throw failure('format', 'There is no OBJ, glTF, GLB, STL or PLY file among these files.');
  const [path, blob] = chosen;
  const source = await openStream(baseName(path), blob.stream(), blob.size, { signal });
  return { source, companions: companionsAmong(finderOf(files), path, elsewhere) };
}

export async function openZip({ read }: ByteSource, companions: Companions, signal: AbortSignal): Promise<OpenedModel> {
  const entries = await runJob(unzip, undefined, { read, signal });
  const files: Files = entries.map(([path, blob]) => [plainPath(path, 'path'), blob]);
  return openFiles(files, companions, signal);
}

export async function openGzip(packed: ByteSource, companions: Companions, signal: AbortSignal): Promise<OpenedModel> {
  let downloadProblem: unknown;
  const unpacked = new ReadableStream<BufferSource>({
    async pull(stream) {
      const chunk = await packed.read().catch((error) => Promise.reject((downloadProblem = error)));
      if (chunk) stream.enqueue(chunk as BufferSource);
      else stream.close();
    },
  })
    .pipeThrough(new DecompressionStream('gzip'))
    .getReader();
  const explained = new ReadableStream<Uint8Array>({
    async pull(stream) {
      const { value } = await unpacked.read().catch(() => {
        throw downloadProblem ?? failure('format', 'The gzip data is cut off or damaged.');
      });
      if (value) stream.enqueue(value);
      else stream.close();
    },
  });
  return { source: await openStream(packed.name.replace(/\.gz$/i, ''), explained, 0, { signal }), companions };
}
