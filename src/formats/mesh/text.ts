import type { Input } from './input.js';
import type { List } from './list.js';

// Hot loops spell characters as codes: 10 LF, 13 CR, 32 space, 35 #, 43 +, 44 comma, 45 -, 46 point, 48 to 57 digits,
// 92 backslash. `code | 32` is a letter's lower case.

const POWERS_OF_TEN = Float64Array.from({ length: 309 }, (_, power) => Number(`1e${power}`));
/** Names are kept as strings, and a worker that fills its heap takes the page with it. */
const MAX_NAME_BYTES = 1024;
const decoder = new TextDecoder();

/** A cursor on a file's text. A line ending always lies ahead of it, so no loop needs to look for the block's end. */
export class Text {
  bytes: Uint8Array;
  at = 0;
  /** The line being read is the file's last, and has no line ending: the file may have been cut off in it. */
  unfinished = false;
  sawDecimalComma = false;

  constructor(private input: Input) {
    this.bytes = input.bytes;
  }

  /** Calls `readLine` at the first word of each line, with that word's first character. It need not read all of it. */
  async eachLine(readLine: (first: number) => void): Promise<void> {
    const { input } = this;
    let searched = 0;
    do {
      const { bytes } = input;
      let end = input.length;
      while (end > searched && !endsLine(bytes, end - 1)) end--;
      if (end > searched) this.readBlock(end, readLine);
      searched = input.length;
    } while (await input.more());
    this.unfinished = true;
    // Two, since a backslash may swallow the first.
    input.bytes.fill(10, input.length, input.length + 2);
    this.readBlock(input.length, readLine);
  }

  private readBlock(end: number, readLine: (first: number) => void): void {
    const bytes = (this.bytes = this.input.bytes);
    for (let at = 0; at < end; at++) {
      let code = bytes[at];
      // No keyword starts outside ASCII, so this also skips byte-order marks.
      if (code <= 32 || code > 127) continue;
      this.at = at;
      readLine(code);
      at = this.at;
      while ((code = bytes[at]) > 13 || (code !== 10 && code !== 13)) at++;
    }
    this.input.drop(end);
  }

  /** The rest of the line, trimmed, with continued lines joined. Only its start, if it is longer than any name. */
  rest(): string {
    const { bytes, at } = this;
    while (!endsLine(bytes, this.at)) this.at++;
    return decoder
      .decode(bytes.subarray(at, Math.min(this.at, at + MAX_NAME_BYTES)))
      .replace(/\\(\r\n?|\n)/g, ' ')
      .trim();
  }

  /** Writes the line's remaining numbers after the end of `list`, and counts them. Any other word gives NaN. */
  numbers(list: List<Float64Array>): number {
    const { bytes } = this;
    let { at } = this;
    let to = list.length;
    let code = bytes[at];
    for (;;) {
      while (code === 32) code = bytes[++at];
      if (code < 45 || code === 92) {
        if (code === 10 || code === 13 || code === 35) break;
        const next = skipSeparator(bytes, at);
        if (next > at) {
          code = bytes[(at = next)];
          continue;
        }
      }
      const sign = code === 45 ? -1 : 1;
      if (code === 45 || code === 43) code = bytes[++at];
      const start = at;
      let value = 0;
      for (; code >= 48 && code <= 57; code = bytes[++at]) value = value * 10 + (code - 48);
      let digits = at - start;
      const comma = code === 44 && isDigit(bytes[at + 1]);
      if (comma) this.sawDecimalComma = true;
      if (code === 46 || comma) {
        const point = ++at;
        for (code = bytes[at]; code >= 48 && code <= 57; code = bytes[++at]) value = value * 10 + (code - 48);
        value /= POWERS_OF_TEN[at - point];
        digits += at - point;
      }
      if (code > 32) {
        if ((code | 32) === 101) {
          const negative = (code = bytes[++at]) === 45;
          if (negative || code === 43) code = bytes[++at];
          if (!isDigit(code)) digits = 0;
          let power = 0;
          for (; code >= 48 && code <= 57; code = bytes[++at]) power = Math.min(power * 10 + (code - 48), 308);
          value = negative ? value / POWERS_OF_TEN[power] : value * POWERS_OF_TEN[power];
        }
        // "1.#INF" is how Windows prints infinity, and "1,2,3" could be two numbers or three.
        const endsWell =
          code === 35
            ? bytes[at - 1] !== 46
            : code === 44
              ? !comma || bytes[at + 1] <= 32
              : code <= 32 || skipSeparator(bytes, at) > at;
        if (!endsWell) for (digits = 0; code > 32;) code = bytes[++at];
      }
      list.reserve(to + 1)[to++] = digits ? sign * value : NaN;
    }
    this.at = at;
    return to - list.length;
  }
}

const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/** Whether a line ending is at `at`, with no backslash before it to continue the line. */
function endsLine(bytes: Uint8Array, at: number): boolean {
  const code = bytes[at];
  if (code !== 10 && code !== 13) return false;
  return bytes[code === 10 && bytes[at - 1] === 13 ? at - 2 : at - 1] !== 92;
}

/** Steps over one blank, comma or line continuation, if one is at `at`. The caller has ruled out a line ending. */
export function skipSeparator(bytes: Uint8Array, at: number): number {
  const code = bytes[at];
  if (code <= 32 || code === 44) return at + 1;
  if (code !== 92) return at;
  const next = bytes[at + 1];
  return next === 13 && bytes[at + 2] === 10 ? at + 3 : next === 10 || next === 13 ? at + 2 : at;
}
