import { asFailure, failure, type Failure } from '../../scene/problems.js';
import { byteBudget } from '../limit.js';
import type { GltfHost, MeshoptTask } from './host.js';
import type { BufferViewJson, GltfJson } from './schema.js';
import { damaged, isCount, item, memoized, started } from './values.js';

export type Extras = typeof import('./extras.js');

/** What the parts of the reader share while they read one file. */
export interface GltfFile {
  json: GltfJson;
  host: GltfHost;
  /** Present if the file has a use for any of them. */
  extras?: Extras;
  /** The bytes of a file that this one refers to, fetched when first asked for. */
  companion(uri: string): Promise<Uint8Array>;
  /** The bytes of a buffer view, fetched and decompressed when first asked for. */
  view(index: number): Promise<Uint8Array>;
  /** Call before allocating by a count from the file, so that a small file cannot ask for all the memory there is. */
  claim(bytes: number): void;
  /** Runs a step that the model can do without. If it fails, that joins `problems`. */
  attempt<T>(step: () => Promise<T> | T): Promise<T | undefined>;
  problems: Failure[];
}

/** Only a few are reported. */
const MOST_PROBLEMS = 1000;

/** `length` bytes from `offset`, all of which must be there. */
export function byteRange(bytes: Uint8Array, offset = 0, length: number): Uint8Array {
  if (!isCount(offset) || !isCount(length) || offset + length > bytes.length) {
    throw damaged(`it reads ${length} bytes at ${offset} from a buffer of ${bytes.length}`);
  }
  return bytes.subarray(offset, offset + length);
}

export const loadExtras = (): Promise<Extras> =>
  import('./extras.js').catch(({ message }) => {
    throw failure('network', `Part of the glTF reader could not be loaded (${message}).`);
  });

const needsExtras = ({ skins, animations, materials, nodes }: GltfJson) =>
  skins?.length ||
  animations?.length ||
  materials?.some((material) => material.extensions) ||
  nodes?.some((node) => node.extensions?.EXT_mesh_gpu_instancing);

export async function openFile(json: GltfJson, binary: Uint8Array | undefined, host: GltfHost): Promise<GltfFile> {
  const extras = needsExtras(json) ? await loadExtras() : undefined;
  const problems: Failure[] = [];
  const spend = byteBudget('once decoded');
  const claim = (bytes: number) => {
    if (!isCount(bytes)) throw damaged('a count is not a whole number');
    spend(bytes);
  };

  const companion = memoized(async (uri: string) => {
    const { blob } = await host.companions.open(uri, 'uri');
    claim(blob.size);
    return new Uint8Array(await blob.arrayBuffer());
  });

  const buffer = memoized(async (index: number) => {
    const { uri } = item(json.buffers, index, 'buffer');
    if (uri) return companion(uri);
    if (!binary) throw damaged(`buffer ${index} has no data`);
    return binary;
  });

  const readView = async (index: number) => {
    const plain = item(json.bufferViews, index, 'buffer view');
    const compressed = plain.extensions?.KHR_meshopt_compression ?? plain.extensions?.EXT_meshopt_compression;
    const range = (compressed ?? plain) as BufferViewJson;
    const bytes = byteRange(await buffer(range.buffer), range.byteOffset, range.byteLength);
    if (!compressed) return bytes;
    claim(compressed.count * compressed.byteStride);
    return host.meshopt({ ...(compressed as MeshoptTask), bytes });
  };

  const attempt: GltfFile['attempt'] = async (step) => {
    await host.breathe();
    try {
      return await step();
    } catch (error) {
      const problem = asFailure(error);
      if (problem.code === 'limit') throw problem;
      if (problems.length < MOST_PROBLEMS) problems.push(problem);
    }
  };

  return {
    json,
    host,
    extras,
    companion,
    view: memoized((index) => started(readView(index))),
    claim,
    attempt,
    problems,
  };
}
