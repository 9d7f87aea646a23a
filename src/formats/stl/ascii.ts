import { MAX_PARTS } from '../../scene/limits.js';
import { checkLimit } from '../limit.js';
import type { Input } from '../mesh/input.js';
import { List } from '../mesh/list.js';
import { Text } from '../mesh/text.js';
import { checkSize, type Troubles } from '../mesh/troubles.js';
import { Solid } from './solid.js';

/** Ends the line at `at` before its next word, unless that is a number. */
function breakLine(bytes: Uint8Array, at: number): void {
  while (bytes[at] !== 10 && bytes[at] !== 13 && (bytes[at] > 32 || bytes[at + 1] < 65)) at++;
  bytes[at] = 10;
}

/** Gives the file's solids by name. Stored normals are skipped: they are often zero, and the winding says the same. */
export async function readAscii(input: Input, troubles: Troubles): Promise<Map<string, Solid>> {
  const text = new Text(input);
  const solids = new Map<string, Solid>();
  const points = new List(new Float64Array(0));
  let name = '';
  let solid: Solid | undefined;
  let face = 0;
  let inSolid = false;
  let triangles = 0;
  input.check = () => {
    checkSize(points.length / 3, triangles);
    checkLimit(solids.size, MAX_PARTS, 'parts');
  };
  const head = new TextDecoder().decode(input.bytes.subarray(0, input.length));
  const sharesLines = /(loop|\d)[ \t]+(vertex[ \t]+[-+.\d]|endloop)/i.test(head);

  const endFacet = () => {
    if (!points.length) return;
    solid ??= solids.get(name) ?? solids.set(name, new Solid()).get(name)!;
    const { data } = points;
    let usable = points.length >= 9;
    // A few exporters write larger facets. Each step moves the first corner up, which makes a fan.
    for (let at = 0; at + 9 <= points.length; at += 3, triangles++) {
      if (at) data.copyWithin(at, at - 3, at);
      usable = solid.add(data, at, 0, face) && usable;
    }
    if (!usable) troubles.dropped++;
    points.length = 0;
    face++;
  };

  await text.eachLine((first) => {
    const { bytes, at } = text;
    const letter = first | 32;
    if (sharesLines) breakLine(bytes, at);
    if (letter === 118 /* vertex */) {
      while (bytes[text.at] > 32) text.at++;
      const count = text.numbers(points);
      const data = points.reserve((points.length += 3));
      if (count !== 3 || text.at >= input.length) data[points.length - 3] = NaN;
    } else if (letter === 102 /* facet */) endFacet();
    else if (letter === 101 /* endloop, endfacet, endsolid */) {
      endFacet();
      if ((bytes[at + 3] | 32) === 115 || (bytes[at + 4] | 32) === 115) inSolid = false;
    } else if (letter === 115) {
      const named = /^solid\b(.*?)(\s#(\s|$)|$)/is.exec(text.rest());
      if (!named) return;
      endFacet();
      name = named[1].replace(/\0/g, '').trim();
      solid = undefined;
      inSolid = true;
    }
  });
  endFacet();
  troubles.cutOff = inSolid && face > 0;
  troubles.decimalComma = text.sawDecimalComma;
  return solids;
}
