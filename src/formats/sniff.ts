import type { ModelFormat } from '../scene/model-data.js';
import { decodeText } from './mesh/encoding.js';

type Format = ModelFormat | 'zip' | 'gzip';

const SIGNATURES: [RegExp, Format][] = [
  [/^glTF/, 'glb'],
  [/^PK[^ -~]/, 'zip'],
  [/^\s*ply\s/i, 'ply'],
  [/^\s*{\s*"/, 'gltf'],
  [/^[ \t]*(facet|endsolid)\b/im, 'stl'],
  [/^[ \t]*(v[tn]?[ \t]+[-+.\d]|mtllib\s)/im, 'obj'],
];

/** Tells a file's format from its first bytes, if they hold a signature. */
export function sniffFormat(head: Uint8Array): Format | undefined {
  if (head[0] === 0x1f && head[1] === 0x8b) return 'gzip';
  const text = decodeText(head);
  return SIGNATURES.find(([pattern]) => pattern.test(text))?.[1];
}
