import assert from 'node:assert/strict';
import { test } from 'node:test';
import { draw } from '../../src/gl/draw.ts';

const UNSIGNED_INT = 0x1405;

/** The numbers that WebGL is given for a draw, without its mode. */
function callsFor(terms) {
  const calls = [];
  const record = (_mode, ...numbers) => calls.push(numbers);
  const gl = { UNSIGNED_INT, drawArrays: record, drawElements: record, bindVertexArray() {}, bindBuffer() {} };
  const inUse = { program: {}, state: {}, uniforms: [] };
  draw({ gl, cache: { waits: new Set() }, ...inUse }, { ...inUse, vertices: {}, mode: 'triangles', ...terms });
  return calls;
}

test('a draw of more corners than Firefox takes is made in pieces', () => {
  assert.deepEqual(callsFor({ count: 30e6 }), [[0, 30e6]]);
  assert.deepEqual(callsFor({ count: 36e6 }), [
    [0, 30e6],
    [30e6, 6e6],
  ]);
  assert.deepEqual(callsFor({ count: 36e6, indices: { type: UNSIGNED_INT } }), [
    [30e6, UNSIGNED_INT, 0],
    [6e6, UNSIGNED_INT, 120e6],
  ]);
});
