import type { Geometry } from '../../scene/geometry.js';
import type { Job, JobHost } from '../../scene/job.js';
import { createMaterial } from '../../scene/material.js';
import { srgbToLinear, type Vec3 } from '../../scene/math.js';
import type { ModelData, NodeData } from '../../scene/model-data.js';
import type { Warning } from '../../scene/problems.js';
import { inSlices } from '../../scene/slices.js';
import { compactIndices, createAllocator, type Allocate } from '../mesh/allocator.js';
import { colorAttribute, NEUTRAL_COLOR } from '../mesh/color.js';
import { isSolid } from '../mesh/enclosure.js';
import { Input } from '../mesh/input.js';
import { findOrigin, measureBounds, narrow } from '../mesh/positions.js';
import { report, type Troubles } from '../mesh/troubles.js';
import { readAscii } from './ascii.js';
import { readBinary, type BinaryStl } from './binary.js';
import type { Solid } from './solid.js';

const HEAD_BYTES = 1024;

/**
 * A binary header may start with "solid", and a stream's size is not known, so this goes by the bytes: a binary
 * file's count and records hold control characters, and never a facet in words.
 */
function isAscii({ bytes, length }: Input): boolean {
  const head = bytes.subarray(0, Math.min(length, HEAD_BYTES));
  return !head.some((byte) => byte < 9) || /loop\s+vertex\s/i.test(String.fromCharCode(...head));
}

async function toGeometry(host: JobHost, allocate: Allocate, solid: Solid, origin?: Vec3): Promise<Geometry> {
  const data = allocate(Float32Array, solid.positions.length);
  await narrow(host, solid.positions.view(), data, origin);
  const geometry: Geometry = {
    mode: 'triangles',
    attributes: { position: { data, size: 3 } },
    indices: compactIndices(allocate, solid.indices.view(), data.length / 3),
    bounds: await measureBounds(host, data),
  };
  geometry.solid = await isSolid(host, geometry);
  const { jumps } = solid;
  if (jumps.length === 2) return { ...geometry, firstFace: jumps[1] };
  const faces = allocate(Uint32Array, solid.indices.length / 3);
  let jump = 0;
  await inSlices(host, 0, faces.length, (from, to) => {
    for (let triangle = from; triangle < to; triangle++) {
      if (jumps[jump + 2] === triangle) jump += 2;
      faces[triangle] = jumps[jump + 1] + triangle - jumps[jump];
    }
  });
  return { ...geometry, faces };
}

/** Gives the material's colour. A colour that every facet shares goes there, and needs no attribute. */
async function paint(host: JobHost, geometry: Geometry, { solid, colorOf }: BinaryStl): Promise<Vec3 | undefined> {
  const colors = solid.words.view(solid.words.data.length ? solid.positions.length / 3 : 1);
  const first = colorOf(colors[0]) || NEUTRAL_COLOR;
  let varies = false;
  await inSlices(host, 0, colors.length, (from, to) => {
    for (let i = from; i < to; i++) if ((colors[i] = colorOf(colors[i]) || NEUTRAL_COLOR) !== first) varies = true;
  });
  if (varies) {
    geometry.attributes.color = colorAttribute(colors.slice());
    geometry.srgbColors = true;
    return [1, 1, 1];
  }
  if (first !== NEUTRAL_COLOR) return [0, 8, 16].map((shift) => srgbToLinear(((first >> shift) & 255) / 255)) as Vec3;
}

export const parseStl: Job<unknown, ModelData> = async (_input, host) => {
  const input = await new Input(host).open();
  await input.fill(HEAD_BYTES);
  const troubles: Troubles = { dropped: 0 };
  const warnings: Warning[] = [];
  const binary = isAscii(input) ? undefined : await readBinary(input, troubles, warnings);
  const all: [string, Solid][] = binary ? [['', binary.solid]] : [...(await readAscii(input, troubles))];
  const solids = all.filter(([, solid]) => solid.indices.length);
  warnings.push(...report(troubles, solids.length > 0, 'STL'));

  const origin = findOrigin(solids.map(([, solid]) => [solid.positions.data, solid.indices.view()]));
  const allocate = createAllocator();
  const nodes: NodeData[] = [];
  for (const [name, solid] of solids) {
    nodes.push({ name, primitives: [{ geometry: await toGeometry(host, allocate, solid, origin), material: 0 }] });
  }
  const color = binary && (await paint(host, nodes[0].primitives[0].geometry, binary));
  return { format: 'stl', nodes, materials: [createMaterial(color && { color })], origin, warnings };
};
