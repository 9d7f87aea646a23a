// A bumpy ring of a million triangles, about 3 across, as the files that a scanner's software would export.
import { generatedFile } from './inputs.js';

const COLUMNS = 1000;
const ROWS = 500;
const TRIANGLES = 2 * COLUMNS * ROWS;
const VERTICES = (COLUMNS + 1) * (ROWS + 1);

function position(column, row) {
  const around = (2 * Math.PI * column) / COLUMNS;
  const across = (2 * Math.PI * row) / ROWS;
  const thickness = 0.42 + 0.03 * Math.sin(18 * around) * Math.sin(8 * across);
  const radius = 1 + thickness * Math.cos(across);
  return [radius * Math.cos(around), radius * Math.sin(around), thickness * Math.sin(across)];
}

function normal(column, row) {
  const here = position(column, row);
  const [u, v] = [position(column + 0.01, row), position(column, row + 0.01)].map((p) => p.map((x, i) => x - here[i]));
  const cross = [u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]];
  const length = Math.hypot(...cross);
  return cross.map((x) => x / length);
}

/** Yields a list for each row of vertices. */
function* vertexRows(describe) {
  for (let row = 0; row <= ROWS; row++) yield Array.from({ length: COLUMNS + 1 }, (_, column) => describe(column, row));
}

/** Yields a list for each row of triangles, each triangle being three vertex indices. */
function* triangleRows() {
  for (let row = 0; row < ROWS; row++) {
    const corners = Array.from({ length: COLUMNS }, (_, column) => row * (COLUMNS + 1) + column);
    yield corners.flatMap((at) => [
      [at, at + 1, at + COLUMNS + 2],
      [at, at + COLUMNS + 2, at + COLUMNS + 1],
    ]);
  }
}

const gridPoint = (index) => [index % (COLUMNS + 1), Math.floor(index / (COLUMNS + 1))];
const bytes = (Type, numbers) => Buffer.from(new Type(numbers).buffer);

function* obj() {
  const attributes = { v: position, vt: (column, row) => [column / COLUMNS, row / ROWS], vn: normal };
  for (const [keyword, describe] of Object.entries(attributes)) {
    const line = (values) => `${keyword} ${values.map((value) => value.toFixed(6)).join(' ')}\n`;
    for (const row of vertexRows(describe)) yield row.map(line).join('');
  }
  const face = (corners) => `f ${corners.map((at) => `${at + 1}/${at + 1}/${at + 1}`).join(' ')}\n`;
  for (const row of triangleRows()) yield row.map(face).join('');
}

function* stl() {
  yield Buffer.concat([Buffer.alloc(80), bytes(Uint32Array, [TRIANGLES])]);
  const positions = [...vertexRows(position)].flat();
  const facet = ([a, b, c]) => [
    bytes(Float32Array, [...normal(...gridPoint(a)), ...positions[a], ...positions[b], ...positions[c]]),
    Buffer.alloc(2),
  ];
  for (const row of triangleRows()) yield Buffer.concat(row.flatMap(facet));
}

function* ply() {
  yield `ply\nformat binary_little_endian 1.0\nelement vertex ${VERTICES}\n`;
  yield ['x', 'y', 'z'].map((name) => `property float ${name}\n`).join('');
  yield `element face ${TRIANGLES}\nproperty list uchar int vertex_indices\nend_header\n`;
  for (const row of vertexRows(position)) yield bytes(Float32Array, row.flat());
  const face = (corners) => [Buffer.of(3), bytes(Int32Array, corners)];
  for (const row of triangleRows()) yield Buffer.concat(row.flatMap(face));
}

export const ring = {
  obj: generatedFile('ring.obj', obj),
  stl: generatedFile('ring.stl', stl),
  ply: generatedFile('ring.ply', ply),
  camera: { target: [0, 0, 0], theta: 25, phi: 68, radius: 6.5 },
};
