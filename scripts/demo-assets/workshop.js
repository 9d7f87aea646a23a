// What the demos' glTF files are made with.
import { mkdirSync, writeFileSync } from 'node:fs';
import { quat } from 'gl-matrix';
import { GltfBuilder } from '../../test/support/gltf-builder.js';

const AROUND = 56;
export const range = (count) => Array.from({ length: count }, (_, i) => i);

/** Points of an outline, each `[radius, height, the normal's angle from +X]`, on an arc between two angles in turns. */
export const arc = (x, y, radius, from, to, steps) =>
  range(steps + 1).map((step) => {
    const angle = 2 * Math.PI * (from + ((to - from) * step) / steps);
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle), angle];
  });

/** A flat ring or a disc with rounded corners, from `inner` to `outer`. */
export function band(inner, outer, height, corner, steps = 3) {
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

export const file = new GltfBuilder();

function meshOf({ POSITION, ...terms }) {
  const ends = (choose) => range(3).map((axis) => Math.fround(choose(...POSITION.filter((_, at) => at % 3 === axis))));
  return file.mesh({
    POSITION: file.accessor(POSITION, 'VEC3', { min: ends(Math.min), max: ends(Math.max) }),
    ...terms,
  });
}

/** Joins rings of vertices, each a position and then a normal, that run anticlockwise seen from above. */
function loft(rings, terms) {
  const size = rings[0].length;
  const indices = range((rings.length - 1) * size).flatMap((here) => {
    const next = here - (here % size) + ((here + 1) % size);
    return [here, next, next + size, here, next + size, here + size];
  });
  const part = (from) => rings.flat().flatMap((vertex) => vertex.slice(from, from + 3));
  return meshOf({ POSITION: part(0), NORMAL: part(3), indices, ...terms });
}

/** The mesh that an outline sweeps round +Y. `stretch` puts straight runs between its quarters, along X and Z. */
export function lathe(outline, terms, stretch) {
  const turns = stretch
    ? range(32).map((step) => (step - (step >> 3)) / 28)
    : range(AROUND).map((step) => step / AROUND);
  const [wider, longer] = stretch ?? [0, 0];
  const ring = ([radius, y, angle]) =>
    turns.map((turn, step) => {
      const [sin, cos] = [Math.sin(2 * Math.PI * turn), Math.cos(2 * Math.PI * turn)];
      const [x, z] = radius ? [step < 16 ? wider : -wider, step < 8 || step > 23 ? longer : -longer] : [0, 0];
      return [radius * sin + x, y, radius * cos + z, Math.cos(angle) * sin, Math.sin(angle), Math.cos(angle) * cos];
    });
  return loft(outline.map(ring), terms);
}

/** A box with all its edges rounded. */
export const pad = ([width, height, depth], corner, terms) =>
  lathe(band(0, corner * 1.01, height, corner, 6), terms, [width / 2 - corner, depth / 2 - corner]);

/** A flat-sided ring between two outlines, each a radius as a function of the turn, with `steps` corners. */
export function extrusion(inner, outer, height, steps, terms) {
  const POSITION = [];
  const corner = (radiusAt, y, step) => {
    const [turn, radius] = [(2 * Math.PI * (step % steps)) / steps, radiusAt((step % steps) / steps)];
    return [radius * Math.sin(turn), (y * height) / 2, radius * Math.cos(turn)];
  };
  const rims = [
    [inner, -1],
    [outer, -1],
    [outer, 1],
    [inner, 1],
  ];
  for (const rim of rims) for (const step of range(steps)) POSITION.push(...corner(...rim, step));
  const at = (rim, step) => (rim % 4) * steps + (step % steps);
  const indices = range(4).flatMap((rim) =>
    range(steps).flatMap((step) => [
      at(rim, step),
      at(rim, step + 1),
      at(rim + 1, step + 1),
      at(rim, step),
      at(rim + 1, step + 1),
      at(rim + 1, step),
    ]),
  );
  return meshOf({ POSITION, indices, ...terms });
}

export function material(name, color, metallicFactor, roughnessFactor, extensions = {}) {
  return file.add('materials', {
    name,
    pbrMetallicRoughness: { baseColorFactor: [...color, 1], metallicFactor, roughnessFactor },
    extensions: Object.fromEntries(Object.entries(extensions).map(([key, terms]) => [`KHR_materials_${key}`, terms])),
  });
}

/** A part's material in each variant. It starts in the first. */
export const finishes = (...materials) => ({
  material: materials[0],
  extensions: { KHR_materials_variants: { mappings: materials.map((material, i) => ({ material, variants: [i] })) } },
});

export const part = (name, mesh, terms) => file.add('nodes', { name, mesh, ...terms });
export const turned = (axis, turns) => [...quat.setAxisAngle([], axis, 2 * Math.PI * turns)];
export const [X, Y] = [
  [1, 0, 0],
  [0, 1, 0],
];

/** A channel that turns a node from `rest` through `turns` in twelve seconds. */
export function spin(node, axis, rest, turns) {
  const times = range(25).map((step) => step / 2);
  return { node, path: 'rotation', times, values: times.flatMap((time) => turned(axis, rest + (turns * time) / 12)) };
}

/** Clips must start at 0, and last until `seconds`. */
export function animate(name, seconds, channels) {
  const clip = file.animation(name, channels);
  for (const { input } of file.json.animations[clip].samplers) {
    Object.assign(file.json.accessors[input], { min: [0], max: [seconds] });
  }
}

export function save(name, variants = []) {
  const extensions = new Set(file.json.materials.flatMap((each) => Object.keys(each.extensions)));
  if (variants.length) {
    extensions.add('KHR_materials_variants');
    file.json.extensions = { KHR_materials_variants: { variants: variants.map((name) => ({ name })) } };
  }
  if (extensions.size) file.json.extensionsUsed = [...extensions];
  mkdirSync('demo/assets', { recursive: true });
  writeFileSync(`demo/assets/${name}.glb`, file.glb());
}
