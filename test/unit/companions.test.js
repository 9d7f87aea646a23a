import assert from 'node:assert/strict';
import { test } from 'node:test';
import { webCompanions } from '../../src/assets/companions.ts';

const ORIGIN = 'http://localhost';
globalThis.document = { baseURI: ORIGIN };
globalThis.location = { origin: ORIGIN };

/** Asks for so many files of one model at once, and gives the messages of those that fail. */
async function failuresOf(count, respond) {
  globalThis.fetch = async () => respond();
  const { open } = webCompanions(`${ORIGIN}/a.gltf`, { resources: [], allowOrigins: [] });
  const outcomes = await Promise.allSettled(Array.from({ length: count }, (_, i) => open(`${i}.bin`, 'uri')));
  return outcomes.flatMap(({ reason }) => (reason ? `${reason.code}: ${reason.message}` : []));
}

test('a model may have 10,000 companions', async () => {
  const failures = await failuresOf(10_001, () => new Response('a'));
  assert.deepEqual(failures, ['limit: The file is over the limit of 10,000 companion files.']);
});

test('companions that are each within the limit may not come to more than 2 GiB', async () => {
  const piece = new Uint8Array(1 << 20);
  const endless = () => ({
    ok: true,
    headers: new Headers(),
    body: new ReadableStream({ pull: (out) => out.enqueue(piece) }),
  });
  assert.deepEqual(
    await failuresOf(3, endless),
    Array(3).fill('limit: The file is over the limit of 2 GiB of companion files.'),
  );
});
