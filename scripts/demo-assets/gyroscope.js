// Writes demo/assets/gyroscope.glb: three turning rings round a glass ball, with three finishes as variants.
import { mkdirSync, writeFileSync } from 'node:fs';
import { quat } from 'gl-matrix';
import { GltfBuilder } from '../../test/support/gltf-builder.js';

const AROUND = 56;
const range = (count) => Array.from({ length: count }, (_, i) => i);

/** Points of an outline, each `[radius, height, the normal's angle from +X]`, on an arc between two angles in turns. */
const arc = (x, y, radius, from, to, steps) =>
  range(steps + 1).map((step) => {
    const angle = 2 * Math.PI * (from + ((to - from) * step) / steps);
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle), angle];
  });

/** A flat ring or a disc with rounded corners, from `inner` to `outer`. */
function band(inner, outer, height, corner, steps = 3) {
  const [left, right, top] = [inner + corner, outer - corner, height / 2 - corner];
  const outside = [...arc(right, -top, corner, -0.25, 0, steps), ...arc(right, top, corner, 0, 0.25, steps)];
  if (!inner) return [[0, -height / 2, -Math.PI / 2], ...outside, [0, height / 2, Math.PI / 2]];
  return [
    ...outside,
    ...arc(left, top, corner, 0.25, 0.5, steps),
    ...arc(left, -top, corner, 0.5, 0.75, steps),
    outside[0],
  ];
}

const file = new GltfBuilder();

/** The mesh that an outline sweeps round +Y. */
function lathe(outline, terms) {
  const mesh = { POSITION: [], NORMAL: [], indices: [] };
  outline.forEach(([radius, y, angle], row) => {
    for (const step of range(AROUND)) {
      const [sin, cos] = [Math.sin((2 * Math.PI * step) / AROUND), Math.cos((2 * Math.PI * step) / AROUND)];
      mesh.POSITION.push(radius * sin, y, radius * cos);
      mesh.NORMAL.push(Math.cos(angle) * sin, Math.sin(angle), Math.cos(angle) * cos);
      const [here, next] = [row * AROUND + step, row * AROUND + ((step + 1) % AROUND)];
      if (row) mesh.indices.push(here - AROUND, next - AROUND, next, here - AROUND, next, here);
    }
  });
  const [radius, heights] = [Math.max(...outline.map(([x]) => x)), outline.map(([, y]) => y)];
  const box = { min: [-radius, Math.min(...heights), -radius], max: [radius, Math.max(...heights), radius] };
  const POSITION = file.accessor(mesh.POSITION, 'VEC3', {
    min: box.min.map(Math.fround),
    max: box.max.map(Math.fround),
  });
  return file.mesh({ ...mesh, POSITION, ...terms });
}

function material(name, color, metallicFactor, roughnessFactor, extensions = {}) {
  return file.add('materials', {
    name,
    pbrMetallicRoughness: { baseColorFactor: [...color, 1], metallicFactor, roughnessFactor },
    extensions: Object.fromEntries(Object.entries(extensions).map(([key, terms]) => [`KHR_materials_${key}`, terms])),
  });
}

/** A part's material in each variant. It starts in the first. */
const finishes = (...materials) => ({
  material: materials[0],
  extensions: { KHR_materials_variants: { mappings: materials.map((material, i) => ({ material, variants: [i] })) } },
});

const coat = { clearcoat: { clearcoatFactor: 1, clearcoatRoughnessFactor: 0.03 } };
const velvet = (name, color, sheenColorFactor) =>
  material(name, color, 0, 0.9, { sheen: { sheenColorFactor, sheenRoughnessFactor: 0.35 } });
const glass = (name, attenuationColor, roughness) =>
  material(name, [1, 1, 1], 0, roughness, {
    transmission: { transmissionFactor: 1 },
    volume: { thicknessFactor: 0.05, attenuationDistance: 0.05, attenuationColor },
  });
const film = { iridescence: { iridescenceFactor: 1, iridescenceIor: 1.8, iridescenceThicknessMaximum: 420 } };

const metal = finishes(
  material('Brass', [1, 0.72, 0.3], 1, 0.22),
  material('Red lacquer', [0.6, 0.01, 0.02], 0.3, 0.45, coat),
  material('Titanium', [0.45, 0.45, 0.5], 1, 0.2, film),
);
const cushion = finishes(
  velvet('Blue velvet', [0.005, 0.02, 0.12], [0.15, 0.35, 1]),
  velvet('Black velvet', [0.01, 0.01, 0.01], [0.45, 0.4, 0.4]),
  velvet('Plum velvet', [0.08, 0.005, 0.06], [0.9, 0.25, 0.7]),
);
const ball = finishes(
  glass('Sea glass', [0.55, 0.9, 0.9], 0),
  glass('Amber', [1, 0.72, 0.3], 0),
  glass('Frosted glass', [0.7, 0.6, 1], 0.35),
);
const steel = { material: material('Steel', [0.9, 0.9, 0.92], 1, 0.3) };

const part = (name, mesh, terms) => file.add('nodes', { name, mesh, ...terms });
const turned = (axis, turns) => [...quat.setAxisAngle([], axis, 2 * Math.PI * turns)];
const [X, Y] = [
  [1, 0, 0],
  [0, 1, 0],
];

part('Cushion', lathe(band(0, 0.13, 0.04, 0.02, 8), cushion), { translation: [0, 0.02, 0] });
part('Foot', lathe(band(0, 0.045, 0.012, 0.005), steel), { translation: [0, 0.044, 0] });
part('Stem', lathe(band(0, 0.007, 0.04, 0.002), steel), { translation: [0, 0.06, 0] });
const core = part('Ball', lathe(arc(0, 0, 0.06, -0.25, 0.25, 24), ball), { translation: [0, 0.2, 0] });

// From the inside out, each ring hangs in the next by an axis that lies in both their planes.
const spins = [];
let inner = [];
for (const [name, radius, axis, rest, turns] of [
  ['Inner ring', 0.08, Y, 0.15, 3],
  ['Middle ring', 0.1, X, 0.12, -2],
  ['Outer ring', 0.12, Y, 0.05, 1],
]) {
  const ring = part(name, lathe(band(radius - 0.007, radius + 0.007, 0.012, 0.004), metal), {
    rotation: turned(X, 0.25),
  });
  const node = file.add('nodes', { children: [ring, ...inner], rotation: turned(axis, rest) });
  const steps = range(13);
  const values = steps.flatMap((step) => turned(axis, rest + (turns * step) / 12));
  spins.push({ node, path: 'rotation', times: steps, values });
  inner = [node];
}
file.json.nodes[inner[0]].translation = [0, 0.2, 0];

file.animation('Spin', spins);
const pulse = [1, 0.6, 1].flatMap((size) => [0, size, 0].flatMap((term) => [term, term, term]));
file.animation('Pulse', [{ node: core, path: 'scale', times: [0, 1, 2], values: pulse, interpolation: 'CUBICSPLINE' }]);
for (const { samplers } of file.json.animations) {
  for (const { input } of samplers)
    Object.assign(file.json.accessors[input], { min: [0], max: [file.json.accessors[input].count - 1] });
}

const extensions = new Set(file.json.materials.flatMap((each) => Object.keys(each.extensions)));
file.json.extensionsUsed = ['KHR_materials_variants', ...extensions];
file.json.extensions = {
  KHR_materials_variants: { variants: ['Brass', 'Lacquer', 'Titanium'].map((name) => ({ name })) },
};

mkdirSync('demo/assets', { recursive: true });
writeFileSync('demo/assets/gyroscope.glb', file.glb());
