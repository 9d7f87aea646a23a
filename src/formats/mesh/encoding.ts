/** The encoding that a text file's byte-order mark declares, as `TextDecoder` names it. */
export const encodingOf = ([first, second]: Uint8Array): string =>
  first + second === 0xff + 0xfe ? (first < second ? 'utf-16be' : 'utf-16le') : 'utf-8';

export const decodeText = (bytes: Uint8Array): string => new TextDecoder(encodingOf(bytes)).decode(bytes);
