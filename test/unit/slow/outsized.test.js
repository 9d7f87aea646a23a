import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { OUTSIZED } from '../../support/outsized.js';

/** Each takes a few seconds at most. Any that took the square of its size would take far longer. */
const TIMEOUT_MS = 180_000;

for (const [name, [, expected, mostMegabytes = 700]] of Object.entries(OUTSIZED)) {
  test(`${name} ends in time, in ${mostMegabytes} MB`, async () => {
    const flags = [`--max-old-space-size=${mostMegabytes}`, '--import', 'tsx', 'test/support/outsized.js', name];
    const { stdout } = await promisify(execFile)(process.execPath, flags, { timeout: TIMEOUT_MS });
    const { outcome, megabytes } = JSON.parse(stdout);
    assert.match(outcome, expected);
    assert.ok(megabytes <= mostMegabytes, `It took ${megabytes} MB`);
  });
}
