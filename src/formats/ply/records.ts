import type { Input } from '../mesh/input.js';
import { List } from '../mesh/list.js';
import { Text } from '../mesh/text.js';
import type { Troubles } from '../mesh/troubles.js';
import { NOT_A_LIST, TYPE_BYTES, type Element, type Header } from './header.js';

/**
 * Takes one record. Property `p` is `values[places[p]]`, and a list is its length there followed by its items.
 * Whatever the file lacks is NaN.
 */
export type TakeRecord = (values: Float64Array, places: Int32Array) => void;

/** Reads every record of every element, and gives how many of the elements were complete. */
type ReadRecords = (input: Input, header: Header, takers: TakeRecord[], troubles: Troubles) => Promise<number>;

const createPlaces = (elements: Element[]) =>
  new Int32Array(elements.reduce((most, { names }) => Math.max(most, names.length), 0));

/** A record is a line. */
export const readAsciiRecords: ReadRecords = async (input, { elements }, takers, troubles) => {
  const text = new Text(input);
  const row = new List(new Float64Array(0));
  const places = createPlaces(elements);
  let element = 0;
  let record = 0;
  await text.eachLine((first) => {
    if ((first | 32) === 99 /* comment */ || first === 35 /* # */) return;
    if (element === elements.length) {
      // More records than the header counts, which may have put every element after the first out of step.
      if (first >= 45 && first <= 57) troubles.surplus = true;
      return;
    }
    const { lengthTypes, count } = elements[element];
    const size = text.numbers(row);
    const values = row.reserve(size + 1);
    values[size] = NaN;
    let at = 0;
    for (let property = 0; property < lengthTypes.length; property++) {
      const length = lengthTypes[property] === NOT_A_LIST || at >= size ? 0 : values[at];
      const fits = length >= 0 && at + length < size;
      places[property] = fits ? at : size;
      at = fits ? at + 1 + (length | 0) : size + 1;
    }
    if (text.unfinished && (at > size || record + 1 < count)) return;
    takers[element](values, places);
    if (++record < count) return;
    record = 0;
    element++;
  });
  troubles.decimalComma = text.sawDecimalComma;
  return element;
};

function readValue(view: DataView, at: number, type: number, little: boolean): number {
  // The commonest come first.
  if (type === 6) return view.getFloat32(at, little);
  if (type === 4) return view.getInt32(at, little);
  if (type === 1) return view.getUint8(at);
  if (type === 5) return view.getUint32(at, little);
  if (type === 7) return view.getFloat64(at, little);
  if (type === 3) return view.getUint16(at, little);
  if (type === 2) return view.getInt16(at, little);
  return type ? Number(view.getBigInt64(at, little)) : view.getInt8(at);
}

export const readBinaryRecords: ReadRecords = async (input, { elements, format }, takers) => {
  const little = format === 'binary_little_endian';
  const row = new List(new Float64Array(0));
  const places = createPlaces(elements);

  /** Takes up to `most` whole records off the input, and counts them. */
  const readBlock = ({ types, lengthTypes }: Element, take: TakeRecord, most: number) => {
    const view = new DataView(input.bytes.buffer);
    const end = input.length;
    let record = 0;
    let recordStart = 0;
    whole: for (let at = 0; record < most; record++, recordStart = at) {
      let values = row.reserve(types.length);
      for (let property = 0, to = 0; property < types.length; property++) {
        const type = types[property];
        const lengthType = lengthTypes[property];
        const size = TYPE_BYTES[type];
        let length = 1;
        places[property] = to;
        if (lengthType !== NOT_A_LIST) {
          if (at + TYPE_BYTES[lengthType] > end) break whole;
          const stated = readValue(view, at, lengthType, little);
          at += TYPE_BYTES[lengthType];
          // Nothing is allocated for a length until its bytes have arrived.
          if (!(stated >= 0 && at + stated * size <= end)) break whole;
          length = stated | 0;
          values = row.reserve(to + length + types.length);
          values[to++] = length;
        } else if (at + size > end) break whole;
        for (; length > 0; length--, at += size) values[to++] = readValue(view, at, type, little);
      }
      take(values, places);
    }
    input.drop(recordStart);
    return record;
  };

  for (const [index, element] of elements.entries()) {
    for (let left = element.count; (left -= readBlock(element, takers[index], left));) {
      // A record is read again from its start each time, so the window doubles until a long one fits.
      const { length } = input;
      await input.fill(2 * length + 1);
      if (input.length === length) return index;
    }
  }
  return elements.length;
};
