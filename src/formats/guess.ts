import { failure } from '../scene/problems.js';
import { decodeText } from './mesh/encoding.js';

/** Files that people take for a model that we read. Bytes that are not UTF-8 have each become one character. */
const MISTAKES: [RegExp, string][] = [
  [/^(Kaydara|; FBX)/, 'FBX'],
  [/^BLENDER[-_\d]/, 'a Blender project'],
  [/^(PXR-USDC|#usda)/, 'USD'],
  [/<COLLADA/, 'COLLADA'],
  [/^ISO-10303/, 'STEP'],
  [/^%PDF/, 'a PDF'],
  [/^(.PNG|GIF8|RIFF[^]{1,4}WEBP|\ufffd{3,4}[^]{2,3}(JFIF|Exif)|#\?R)|<svg/, 'an image'],
  [/^[ \t]*newmtl\s/im, 'a material library (MTL)'],
];

/** For a file with no signature. The name only decides where the bytes cannot. */
export function guessFormat(head: Uint8Array, name: string): 'stl' | 'obj' {
  const text = decodeText(head);
  const mistake = MISTAKES.find(([pattern]) => pattern.test(text))?.[1];
  const advice = 'Use a glTF, GLB, OBJ, STL or PLY file.';
  // Those that start with an article are no 3D format at all.
  if (mistake)
    throw failure(/^an? (?!Blender)/.test(mistake) ? 'format' : 'unsupported', `The file is ${mistake}. ${advice}`);
  // A binary STL has no signature, but the top byte of its triangle count is lower than any in text.
  if (head[83] < 3 && text.includes('\0')) return 'stl';
  if (/\.stl$/i.test(name) || /^\s*solid\b/i.test(text)) return 'stl';
  if (/\.obj$/i.test(name) || /^\s*#/.test(text)) return 'obj';
  throw failure('format', `The file is not a 3D model of a known kind. ${advice}`);
}
