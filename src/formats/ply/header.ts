import { failure } from '../../scene/problems.js';
import { checkLimit } from '../limit.js';
import type { Input } from '../mesh/input.js';
import { checkSize, CUT_OFF } from '../mesh/troubles.js';

/** A type's number is its place here. */
const TYPE_NAMES = [
  'char int8',
  'uchar uint8',
  'short int16',
  'ushort uint16',
  'int int32',
  'uint uint32',
  'float float32',
  'double float64',
  'long int64',
  'ulong uint64',
];
export const TYPE_BYTES = Uint8Array.of(1, 1, 2, 2, 4, 4, 4, 8, 8, 8);
/** What stands for full brightness in each type. Colours in 32 bits or more are bytes in practice. */
export const TYPE_WHITES = [127, 255, 32767, 65535, 255, 255, 1, 1, 255, 255];
export const NOT_A_LIST = -1;
const MAX_HEADER_BYTES = 1 << 20;
/** Every line of text costs this many steps, however short. Gaussian splats have 62. */
const MAX_PROPERTIES = 1000;

export interface Element {
  name: string;
  count: number;
  /** These three have an entry for each property. */
  names: string[];
  types: number[];
  /** The type of a list's length, or `NOT_A_LIST`. */
  lengthTypes: number[];
}

export interface Header {
  format: 'ascii' | 'binary_little_endian' | 'binary_big_endian';
  elements: Element[];
  /** The images that `comment TextureFile` names. */
  textures: string[];
}

const damaged = (line: string) =>
  failure('format', `The PLY header has a line that cannot be read: "${line.slice(0, 80)}".`);

/** Takes the header's text off the input. */
async function takeHeader(input: Input): Promise<string> {
  for (let size = 1024; ; size *= 4) {
    const isFull = await input.fill(size);
    // One character for each byte, so that a place in the text is a place in the file.
    const text = new TextDecoder('latin1').decode(input.bytes.subarray(0, Math.min(size, input.length)));
    const start = /^(?:\xef\xbb\xbf)?\s*ply[ \t]*(\r?\n|\r)/i.exec(text);
    if (!start) throw failure('format', 'The file is not PLY: it does not start with "ply".');
    // Exactly one line ending follows, since binary data may itself start with a line feed.
    const end = (start[1] === '\r' ? /^[ \t]*end_header[ \t]*\r/im : /^[ \t]*end_header[ \t]*\r*\n/im).exec(text);
    if (end) {
      const header = new TextDecoder().decode(input.bytes.subarray(0, end.index));
      input.drop(end.index + end[0].length);
      return header;
    }
    if (!isFull) throw failure('format', `The PLY header has no end. ${CUT_OFF}`);
    if (size >= MAX_HEADER_BYTES) throw failure('format', 'The PLY header has no "end_header" line.');
  }
}

export async function readHeader(input: Input): Promise<Header> {
  const elements: Element[] = [];
  const textures: string[] = [];
  let format: string | undefined;
  for (const line of (await takeHeader(input)).split(/[\r\n]+/)) {
    const [keyword, ...words] = line.trim().toLowerCase().split(/\s+/);
    const typeOf = (word: string) => {
      const type = TYPE_NAMES.findIndex((names) => names.split(' ').includes(word));
      if (type < 0) throw damaged(line);
      return type;
    };
    if (keyword === 'format') format = words[0];
    if (keyword === 'comment' && words[0] === 'texturefile') textures.push(line.replace(/^\s*\S+\s+\S+/, '').trim());
    if (keyword === 'element') {
      const [name, count] = words;
      if (!/^\d+$/.test(count)) throw damaged(line);
      checkSize(name === 'vertex' ? +count : 0, name === 'face' ? +count : 0);
      elements.push({ name, count: +count, names: [], types: [], lengthTypes: [] });
    }
    if (keyword === 'property') {
      const element = elements.at(-1);
      if (!element) throw damaged(line);
      const isList = words[0] === 'list';
      element.lengthTypes.push(isList ? typeOf(words[1]) : NOT_A_LIST);
      element.types.push(typeOf(words[isList ? 2 : 0]));
      checkLimit(element.names.push(words[isList ? 3 : 1]), MAX_PROPERTIES, 'properties');
    }
  }
  if (!/^(ascii|binary_(little|big)_endian)$/.test(format!)) throw damaged(`format ${format ?? ''}`);
  return {
    format: format as Header['format'],
    elements: elements.filter(({ count, names }) => count && names.length),
    textures,
  };
}
