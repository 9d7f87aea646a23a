import assert from 'node:assert/strict';
import { test } from 'node:test';
import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import kernel from '../../src/formats/zip/zip.kernel.ts';
import { fuzz } from '../support/fuzz.js';
import { hostFor } from '../support/job-host.js';

const unzip = (bytes) => kernel()(undefined, hostFor(bytes));
const textsOf = async (bytes) =>
  Object.fromEntries(await Promise.all((await unzip(bytes)).map(async ([path, blob]) => [path, await blob.text()])));
const LONG = Array.from({ length: 50_000 }, (_, i) => i * i).join();

test('stored, deflated and empty entries are read, and folders are not', async () => {
  const zip = zipSync({ 'é.obj': strToU8(LONG), maps: { b: [strToU8('b'), { level: 0 }], c: new Uint8Array() } });
  assert.deepEqual(await textsOf(zip), { 'é.obj': LONG, 'maps/b': 'b', 'maps/c': '' });
});

test('a zip that was written as a stream, with its sizes after its data, is read', async () => {
  const parts = [];
  const zip = new Zip((_error, part) => parts.push(part));
  const entry = new ZipDeflate('a');
  zip.add(entry);
  entry.push(strToU8(LONG), true);
  zip.end();
  assert.deepEqual(await textsOf(Buffer.concat(parts)), { a: LONG });
});

test('sizes may be in a ZIP64 field', async () => {
  const field = new Uint8Array(BigUint64Array.of(3n, 3n).buffer);
  const zip = Buffer.from(zipSync({ a: [strToU8('abc'), { level: 0, extra: { 0x7777: field } }] }));
  const entry = zip.indexOf('PK\x01\x02');
  zip.writeUInt16LE(1, zip.indexOf('ww', entry + 46));
  assert.deepEqual(await textsOf(zip.fill(255, entry + 20, entry + 28)), { a: 'abc' });
});

test('an entry that is encrypted, or larger than it says, is an error', async () => {
  for (const [offset, value] of [
    [8, 1],
    [26, 0],
  ]) {
    const zip = Buffer.from(zipSync({ a: strToU8(LONG) }));
    zip[zip.lastIndexOf('PK\x01\x02') + offset] = value;
    await assert.rejects(unzip(zip), { code: 'format' });
  }
});

test('random damage gives files or one of our errors', () => {
  const zip = zipSync({ a: strToU8(LONG.slice(0, 300)), b: [strToU8('b'), { level: 0 }] }, { mtime: '2020-01-01' });
  return fuzz(zip, unzip, (files) => assert.ok(files.every(([, blob]) => blob.size < 1000)));
});
