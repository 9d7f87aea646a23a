import type { Companions } from '../formats/companions.js';
import { sniffFormat } from '../formats/sniff.js';
import type { ModelData, ModelFormat } from '../scene/model-data.js';
import { asFailure, failure } from '../scene/problems.js';
import type { CompanionOptions } from './companions.js';
import { download, fileName, unreachable, type ByteSource } from './download.js';
import type { ModelReader } from './model-reader.js';

export interface ModelOptions extends CompanionOptions {
  signal: AbortSignal;
  /** Told from the bytes if absent. */
  format?: ModelFormat;
}

const gltf = () => import('./readers/gltf.js');
const READERS: Record<ModelFormat, () => Promise<{ default: ModelReader }>> = {
  obj: () => import('./readers/obj.js'),
  stl: () => import('./readers/stl.js'),
  ply: () => import('./readers/ply.js'),
  gltf,
  glb: gltf,
};
/** A gzip of a zip of a gzip is as deep as anyone goes by accident. */
const MOST_WRAPPINGS = 3;

export const isModelName = (name: string): boolean => /\.(obj|stl|ply|gltf|glb)(\.gz)?$/i.test(name);

async function formatOf({ head, name }: ByteSource, given?: ModelFormat): Promise<ModelFormat | 'zip' | 'gzip'> {
  const sniffed = sniffFormat(head);
  // A format that the page gives is that of what is inside.
  if (sniffed === 'zip' || sniffed === 'gzip') return sniffed;
  return given ?? sniffed ?? (await import('../formats/guess.js').catch(unreachable)).guessFormat(head, name);
}

/** Reads a model of any format. Failures name the file. */
export async function readModel(
  source: ByteSource,
  companions: Companions,
  options: ModelOptions,
  wrappings = 0,
): Promise<ModelData> {
  try {
    const format = await formatOf(source, options.format);
    if (format !== 'zip' && format !== 'gzip') {
      const reader = await READERS[format]().catch(unreachable);
      return await reader.default(source, { ...options, companions });
    }
    if (wrappings >= MOST_WRAPPINGS) throw failure('limit', 'It is an archive within archives.');
    const archives = await import('./archives.js').catch(unreachable);
    const inner = await (format === 'zip' ? archives.openZip : archives.openGzip)(source, companions, options.signal);
    return await readModel(inner.source, inner.companions, options, wrappings + 1);
  } catch (thrown) {
    const { code, message } = asFailure(thrown);
    throw failure(code, message.includes(source.name) ? message : `${source.name}: ${message}`);
  }
}

export async function loadModel(url: string, options: ModelOptions): Promise<ModelData> {
  // The name usually tells the format, so its reader can download while the file does.
  const likely = options.format ?? (/\.(\w+)$/.exec(fileName(url))?.[1].toLowerCase() as ModelFormat);
  if (Object.hasOwn(READERS, likely)) READERS[likely]().catch(() => {});
  const source = await download(url, options);
  let web: Promise<Companions> | undefined;
  const open: Companions['open'] = async (reference, kind) => {
    web ??= import('./companions.js').then(({ webCompanions }) => webCompanions(source.url, options), unreachable);
    return (await web).open(reference, kind);
  };
  return readModel(source, { open }, options);
}
