import { failure } from '../../scene/problems.js';
import { checkLimit } from '../limit.js';
import type { GltfJson } from './schema.js';
import { damaged } from './values.js';

const GLB_MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;
const MAX_JSON_VALUES = 30_000_000;

const KNOWN_EXTENSION =
  /^(EXT_(mesh_gpu_instancing|meshopt_compression|texture_(avif|webp))|KHR_(draco_mesh_compression|lights_punctual|mesh_quantization|meshopt_compression|texture_(basisu|transform)|xmp.*|materials_(anisotropy|clearcoat|emissive_strength|ior|iridescence|pbrSpecularGlossiness|sheen|specular|transmission|unlit|variants|volume)))$/;

export const unknownExtensions = (names: string[] = []): string[] =>
  names.filter((name) => !KNOWN_EXTENSION.test(name));

function checkVersion(version: unknown): void {
  if (parseInt(version as string) !== 2) {
    throw failure('unsupported', `glTF ${version} is not supported: export the model as glTF 2.0.`);
  }
}

/** A GLB's JSON and binary chunks. Nothing for any other file. */
function readChunks(bytes: Uint8Array): Record<number, Uint8Array | undefined> | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  const cutOff = (end: number) => {
    if (end > bytes.length) throw damaged(`it is cut off after ${bytes.length} bytes`);
    return end;
  };
  const word = (offset: number) => view.getUint32(cutOff(offset + 4) - 4, true);
  if (bytes.length < 4 || word(0) !== GLB_MAGIC) return;
  checkVersion(word(4));
  const chunks: Record<number, Uint8Array> = {};
  // Whatever follows the binary chunk is not ours to read.
  for (let offset = 12; offset < word(8) && !chunks[BINARY_CHUNK];) {
    const end = cutOff(offset + 8 + word(offset));
    const type = word(offset + 4);
    if (type === JSON_CHUNK || type === BINARY_CHUNK) chunks[type] ??= bytes.subarray(offset + 8, end);
    offset = end;
  }
  return chunks;
}

function parseJson(bytes: Uint8Array = new Uint8Array()): GltfJson {
  // Values become objects on the page, and a page that fills its heap is killed. A comma or a bracket precedes each.
  let values = 0;
  for (let i = bytes.length > MAX_JSON_VALUES ? bytes.length : 0; i--;) {
    if (bytes[i] === 44 || (bytes[i] | 32) === 123) checkLimit(++values, MAX_JSON_VALUES, 'values in its JSON');
  }
  // Some exporters pad the JSON chunk with zeros.
  let end = bytes.length;
  while (end && !bytes[end - 1]) end--;
  return JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
}

/** Splits a `.gltf` or `.glb` file into its JSON and binary parts, and refuses what we cannot draw. */
export function readContainer(bytes: Uint8Array): { format: 'gltf' | 'glb'; json: GltfJson; binary?: Uint8Array } {
  const chunks = readChunks(bytes);
  const json = parseJson(chunks ? chunks[JSON_CHUNK] : bytes);
  if (!json?.asset && !json?.meshes) throw failure('format', 'The file is JSON, but not glTF.');
  // Only glTF 1.0 has its meshes in an object, and it need not state its version.
  checkVersion(json.asset?.version ?? (Array.isArray(json.meshes) ? 2 : 1));
  const unknown = unknownExtensions(json.extensionsRequired);
  if (unknown.length) {
    throw failure('unsupported', `The model needs a glTF extension that is not supported: ${unknown.join(', ')}.`);
  }
  return { format: chunks ? 'glb' : 'gltf', json, binary: chunks?.[BINARY_CHUNK] };
}
