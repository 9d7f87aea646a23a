import { failure } from '../../scene/problems.js';
import type { GltfJson } from './schema.js';
import { damaged } from './values.js';

const GLB_MAGIC = 0x46546c67;
const JSON_CHUNK = 0x4e4f534a;
const BINARY_CHUNK = 0x004e4942;

const KNOWN_EXTENSION =
  /^(EXT_(mesh_gpu_instancing|meshopt_compression|texture_(avif|webp))|KHR_(draco_mesh_compression|lights_punctual|mesh_quantization|meshopt_compression|texture_(basisu|transform)|xmp.*|materials_(anisotropy|clearcoat|emissive_strength|ior|iridescence|pbrSpecularGlossiness|sheen|specular|transmission|unlit|variants|volume)))$/;

export const unknownExtensions = (names: string[] = []): string[] =>
  names.filter((name) => !KNOWN_EXTENSION.test(name));

function checkVersion(version: unknown): void {
  if (parseInt(version as string) !== 2) {
    throw failure('unsupported', `glTF ${version} is not supported: export the model as glTF 2.0.`);
  }
}

/** The first chunk of each type in a GLB. Nothing for any other file. */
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
    chunks[word(offset + 4)] ??= bytes.subarray(offset + 8, end);
    offset = end;
  }
  return chunks;
}

/** Splits a `.gltf` or `.glb` file into its JSON and binary parts, and refuses what we cannot draw. */
export function readContainer(bytes: Uint8Array): { format: 'gltf' | 'glb'; json: GltfJson; binary?: Uint8Array } {
  const chunks = readChunks(bytes);
  let json: GltfJson;
  try {
    // Some exporters pad the JSON chunk with zeros.
    json = JSON.parse(new TextDecoder().decode(chunks ? chunks[JSON_CHUNK] : bytes).replaceAll('\0', ''));
  } catch (error) {
    throw damaged((error as Error).message);
  }
  if (!json?.asset && !json?.meshes) throw failure('format', 'The file is JSON, but not glTF.');
  // Only glTF 1.0 has its meshes in an object, and it need not state its version.
  checkVersion(json.asset?.version ?? (Array.isArray(json.meshes) ? 2 : 1));
  const unknown = unknownExtensions(json.extensionsRequired);
  if (unknown.length) {
    throw failure('unsupported', `The model needs a glTF extension that is not supported: ${unknown.join(', ')}.`);
  }
  return { format: chunks ? 'glb' : 'gltf', json, binary: chunks?.[BINARY_CHUNK] };
}
