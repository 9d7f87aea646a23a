// A zip's central directory, as PKWARE's APPNOTE.TXT lays it out in sections 4.3 and 4.5.3.
import { checkLimit } from '../limit.js';

export interface ZipEntry {
  path: string;
  /** 0 for stored and 8 for deflated. -1 for encrypted. */
  method: number;
  packed: Uint8Array<ArrayBuffer>;
  /** What the entry says that it expands to. */
  size: number;
}

const MAX_ENTRIES = 100_000;
const END = 0x06054b50;
const END_64_LOCATOR = 0x07064b50;
const ENTRY = 0x02014b50;
/** Stands for a value that is in the entry's ZIP64 field. */
const TOO_LARGE = 0xffffffff;

/** Throws where an offset leads outside the file, or entries overlap. */
export function readDirectory(bytes: Uint8Array<ArrayBuffer>): ZipEntry[] {
  const view = new DataView(bytes.buffer);
  const short = (at: number) => view.getUint16(at, true);
  const word = (at: number) => view.getUint32(at, true);
  const long = (at: number) => word(at) + word(at + 4) * 2 ** 32;
  let end = bytes.length - 22;
  while (word(end) !== END) end--;
  const end64 = end >= 20 && word(end - 20) === END_64_LOCATOR && long(end - 12);
  const count = end64 ? long(end64 + 32) : short(end + 10);
  checkLimit(count, MAX_ENTRIES, 'files in a zip');

  let at = end64 ? long(end64 + 48) : word(end + 16);
  let unclaimed = bytes.length;
  return Array.from({ length: count }, () => {
    const fields = at + 46 + short(at + 28);
    const comment = fields + short(at + 30);
    let field = fields;
    while (field < comment && short(field) !== 1) field += 4 + short(field + 2);
    const [size, length, header] = [24, 20, 42].map((offset) =>
      word(at + offset) === TOO_LARGE ? long((field += 8) - 4) : word(at + offset),
    );
    const start = header + 30 + short(header + 26) + short(header + 28);
    if (word(at) !== ENTRY || (unclaimed -= length) < 0) throw new Error('a bad entry');
    const entry = {
      path: new TextDecoder().decode(bytes.subarray(at + 46, fields)),
      method: short(at + 8) & 1 ? -1 : short(at + 10),
      packed: bytes.subarray(start, start + length),
      size,
    };
    at = comment + short(at + 32);
    return entry;
  });
}
