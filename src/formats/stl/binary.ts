import { failure, type Warning } from '../../scene/problems.js';
import { packColor } from '../mesh/color.js';
import type { Input } from '../mesh/input.js';
import type { Troubles } from '../mesh/troubles.js';
import { Solid } from './solid.js';

const HEADER_BYTES = 84;
const RECORD_BYTES = 50;
/** Other bytes read as floats give an unusable triangle nine times in ten, or one with a corner as far out as this. */
const WILD_COORDINATE = 1e12;
const MOST_WILD_SHARE = 0.2;

export interface BinaryStl {
  solid: Solid;
  /** A facet's packed colour from its attribute word, or 0 for none. */
  colorOf: (word: number) => number;
}

/** Materialise Magics names a default colour in the header. Without it, colours are VisCAM's, which has both rules reversed. */
function colorReader(header: Uint8Array, solid: Solid): BinaryStl['colorOf'] {
  const at = String.fromCharCode(...header.subarray(0, 80)).indexOf('COLOR=') + 6;
  const channel = (word: number, shift: number) => (((word >> shift) & 31) * 255) / 31;
  if (at < 6) return (word) => (word >> 15 ? packColor(channel(word, 10), channel(word, 5), channel(word, 0)) : 0);
  const fallback = packColor(header[at], header[at + 1], header[at + 2]);
  // Words that are all 0 were left unset, and do not mean black.
  if (!solid.words.data.length) return () => fallback;
  return (word) => (word >> 15 ? fallback : packColor(channel(word, 0), channel(word, 5), channel(word, 10)));
}

/** Reads the whole records that are there, up to the header's count unless that is 0. */
export async function readBinary(input: Input, troubles: Troubles, warnings: Warning[]): Promise<BinaryStl> {
  if (input.length < HEADER_BYTES) throw failure('format', 'The file is empty: it is shorter than an STL header.');
  const header = input.bytes.slice(0, HEADER_BYTES);
  const declared = new DataView(header.buffer).getUint32(80, true);
  input.drop(HEADER_BYTES);
  const solid = new Solid();
  const points = new Float64Array(9);
  let present = 0;
  let wild = 0;

  const readRecords = (view: DataView, first: number, count: number) => {
    for (let record = 0; record < count; record++) {
      const at = record * RECORD_BYTES;
      for (let i = 0; i < 9; i++) points[i] = view.getFloat32(at + 12 + i * 4, true);
      if (!solid.add(points, 0, view.getUint16(at + 48, true), first + record)) {
        troubles.dropped++;
        wild++;
      } else if (Math.abs(points[0]) + Math.abs(points[4]) + Math.abs(points[8]) > WILD_COORDINATE) wild++;
    }
  };
  do {
    const count = Math.floor(input.length / RECORD_BYTES);
    readRecords(new DataView(input.bytes.buffer), present, declared ? Math.min(count, declared - present) : count);
    present += count;
    input.drop(count * RECORD_BYTES);
  } while (await input.more());

  if (present !== declared) {
    const { data, length } = solid.positions;
    const isBlank = length === 3 && !data[0];
    if (isBlank || wild > Math.min(present, declared || present) * MOST_WILD_SHARE) {
      throw failure('format', 'The file is not STL: its bytes do not read as triangles.');
    }
    const cause = present < declared ? ' It may be cut off.' : '';
    warnings.push({ code: 'format', message: `The file declares ${declared} triangles and holds ${present}.${cause}` });
    troubles.cutOff = !present;
  }
  return { solid, colorOf: colorReader(header, solid) };
}
