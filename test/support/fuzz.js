import assert from 'node:assert/strict';
import { seededRandom } from './random.js';

/** `FUZZ=100 npm run test:unit` makes each search 100 times as long. */
export const FUZZ = Number(process.env.FUZZ ?? 1);

const MOST_ALLOCATED_BYTES = 64 << 20;
const WORDS = [
  ...'-9/ \n\r\\e.,#"\0',
  ...['0', '-1', '65536', '16777215', '2147483648', '4294967295', '1e308', '1e-320', 'nan', '9'.repeat(400)],
  ...['\xff\xff\xff\xff', '\xff\xff\xff\x7f', '\xff\xff\xff\0', '\0\0\0\0', '\xff\xfe', '__proto__', 'constructor'],
].map((word) => Buffer.from(word, 'latin1'));

function damage(random, bytes) {
  const at = random.integer(0, bytes.length);
  const from = random.integer(0, bytes.length);
  const piece = bytes.subarray(from, from + random.integer(1, 40));
  const word = random.choose(WORDS);
  const splice = (removed, ...added) => Buffer.concat([bytes.subarray(0, at), ...added, bytes.subarray(at + removed)]);
  return random.choose([
    () => splice(1, Buffer.of(random.integer(0, 255))),
    () => splice(word.length, word),
    () => splice(piece.length, piece),
    () => splice(random.integer(0, 2), word),
    () => splice(0, ...Array(random.choose([1, 1, 50])).fill(piece)),
    () => splice(random.choose([1, 10, Infinity])),
  ])();
}

/**
 * Gives `read` a file that is damaged in many ways. It must fail with one of our codes, or give something that passes
 * `check`, and take little memory either way.
 */
export async function fuzz(content, read, check, rounds = 300) {
  const random = seededRandom(7);
  let results = 0;
  for (let round = 0; round < rounds * FUZZ; round++) {
    let bytes = Buffer.from(content);
    for (let count = random.integer(1, 3); count--;) bytes = damage(random, bytes);
    const about = (problem) => `${problem}, from ${JSON.stringify(bytes.toString('latin1'))}`;
    const before = process.memoryUsage().arrayBuffers;
    let result;
    try {
      result = await read(new Uint8Array(bytes), random);
    } catch (error) {
      if (!/^(format|unsupported|limit|network)$/.test(error.code)) assert.fail(about(error.stack));
    }
    if (process.memoryUsage().arrayBuffers - before > MOST_ALLOCATED_BYTES)
      assert.fail(about('An outsized allocation'));
    if (result === undefined) continue;
    results++;
    try {
      await check(result);
    } catch (error) {
      assert.fail(about(error.stack));
    }
  }
  assert.ok(results > 0, 'No damaged file got as far as the check');
}
