import assert from 'node:assert/strict';
import { addBounds, emptyBounds } from '../../src/scene/bounds.ts';
import { CORNERS, faceOf, primitiveCount } from '../../src/scene/geometry.ts';
import { failure } from '../../src/scene/problems.ts';
import { fuzz } from './fuzz.js';
import { hostFor } from './job-host.js';

/** Companions that come from an object of file contents by name, and that list what was asked for in `opened`. */
export function companionsOf(files) {
  const companions = {
    opened: [],
    async open(name) {
      companions.opened.push(name);
      if (!(name in files)) throw failure('network', `${name} was not found.`);
      return { blob: new Blob([files[name]]), companions };
    },
  };
  return companions;
}

/** Runs a format's reader on text or bytes. */
export async function load(format, content, { chunkSize, files = {}, companions = companionsOf(files), mtl } = {}) {
  const { default: reader } = await import(`../../src/assets/readers/${format}.ts`);
  const head = (await hostFor(content, 4096).read()) ?? new Uint8Array();
  const source = { name: `model.${format}`, head, sizeHint: 0, read: hostFor(content, chunkSize).read };
  return reader(source, { companions, mtl, signal: new AbortController().signal });
}

/** Each triangle, line and point of a model, with every attribute's values at its corners. */
export function listPrimitives({ nodes, materials, origin = [0, 0, 0] }) {
  return nodes.flatMap(({ name, primitives }) =>
    primitives.flatMap(({ geometry, material }) =>
      Array.from({ length: primitiveCount(geometry) }, (_, index) => {
        const { mode, attributes, indices } = geometry;
        const corners = Array.from({ length: CORNERS[mode] }, (_, corner) => index * CORNERS[mode] + corner);
        const vertices = corners.map((corner) => indices?.[corner] ?? corner);
        const entry = { part: name, material: materials[material].name, mode, face: faceOf(geometry, index) };
        for (const [key, { data, size, stride = size }] of Object.entries(attributes)) {
          const shift = (value, axis) => value + (key === 'position' ? origin[axis] : 0);
          entry[key] = vertices.map((vertex) => [...data.subarray(vertex * stride, vertex * stride + size)].map(shift));
        }
        return entry;
      }),
    ),
  );
}

/** A triangle's normal, as long as its area. */
export function areaVector([a, b, c]) {
  const [u, v] = [b, c].map((point) => point.map((value, axis) => value - a[axis]));
  return [0, 1, 2].map((i) => (u[(i + 1) % 3] * v[(i + 2) % 3] - u[(i + 2) % 3] * v[(i + 1) % 3]) / 2);
}

/** A model's stated bounds in the file's coordinates, and its area. */
export function measure(model) {
  const bounds = emptyBounds();
  for (const { geometry } of model.nodes.flatMap((node) => node.primitives)) addBounds(bounds, geometry.bounds);
  const [min, max] = [bounds.min, bounds.max].map((end) => end.map((value, i) => value + (model.origin?.[i] ?? 0)));
  const triangles = listPrimitives(model).filter(({ mode }) => mode === 'triangles');
  return { min, max, area: triangles.reduce((sum, { position }) => sum + Math.hypot(...areaVector(position)), 0) };
}

export const messagesOf = ({ warnings }) => warnings.map(({ message }) => message);

export function assertNear(actual, expected, tolerance = 1e-5) {
  const [got, wanted] = [actual, expected].map((values) => [values].flat(Infinity));
  const isNear = got.length === wanted.length && got.every((value, i) => Math.abs(value - wanted[i]) <= tolerance);
  assert.ok(isNear, `${got} is not near ${wanted}`);
}

/** Damages a file in many ways. Each result must be a failure with one of our codes, or safe to draw. */
export const assertSurvivesDamage = (format, content) =>
  fuzz(
    content,
    (bytes, random) => load(format, bytes, { chunkSize: random.choose([7, Infinity]) }),
    (model) => {
      for (const { position, normal = [], uv = [] } of listPrimitives(model)) {
        assert.ok([...position, ...normal, ...uv].every((value) => value.length && value.every(Number.isFinite)));
      }
    },
  );
