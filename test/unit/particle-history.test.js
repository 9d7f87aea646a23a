import assert from 'node:assert/strict';
import { test } from 'node:test';
import { History } from '../../src/effects/particles/history.ts';
import { identity } from '../../src/scene/math.ts';

const settings = (rate, life) => ({ rate, life: [life, life], shape: 'soft' });
const at = (x, y) => Object.assign(identity(), { 12: x, 13: y });

test('births are the same at any frame rate, and an unchanged emitter is one batch', () => {
  for (const framesPerSecond of [7, 60, 240]) {
    const history = new History();
    const steady = settings(1000, 2);
    history.restart(0, steady, identity());
    for (let frame = 1; frame <= 10 * framesPerSecond; frame++)
      history.advance(frame / framesPerSecond, steady, identity());
    assert.equal(history.stream.length, 1);
    assert.equal(history.stream[0].after, 10_000);
  }
});

test('a long trail stays a few unbroken batches that keep to the path', () => {
  const history = new History();
  const path = (time) => at(Math.cos(time), Math.sin(time));
  let current = settings(100, 10);
  history.restart(0, current, path(0));
  for (let frame = 1; frame <= 3000; frame++) {
    if (frame % 7 === 0) current = settings(100 + (frame % 50), 10);
    history.advance(frame / 120, current, path(frame / 120));
  }
  const { stream } = history;
  assert.ok(stream.length <= 64 && stream[0].start <= 15 && stream[0].end > 14.9);
  stream.forEach(({ start, end, before, from, to }, index) => {
    if (index) assert.deepEqual([start, before], [stream[index - 1].end, stream[index - 1].after]);
    const middle = path((start + end) / 2);
    assert.ok(Math.hypot((from[12] + to[12]) / 2 - middle[12], (from[13] + to[13]) / 2 - middle[13]) < 0.02);
  });
});

test('an emitter that is switched off is active until its last particle dies', () => {
  const history = new History();
  const off = settings(0, 2);
  history.restart(0, settings(10, 2), identity());
  history.advance(1, off, identity());
  assert.deepEqual([history.isActive(2.9), history.isActive(3.1)], [true, false]);
});
