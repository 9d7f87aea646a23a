// glTF files that hold many of one kind of thing. Each function gives `{ src, camera }`.
import { GltfBuilder } from '../../test/support/gltf-builder.js';
import { generatedFile } from '../harness/inputs.js';
import { addArrays, addMaterial, gridMesh, gridModel } from './grid.js';
import { ringPoint } from './ring.js';

const TURN = 2 * Math.PI;
const JOINTS = 16;
const range = (count) => [...Array(count).keys()];

/** Its poles are cut off by a hair, so that they have normals. */
const ball =
  (radius, height = radius) =>
  (u, v) => {
    const [ring, y] = [Math.sin, Math.cos].map((wave) => wave(Math.PI * (0.9995 - 0.999 * v)));
    return [radius * ring * Math.sin(TURN * u), height * y, radius * ring * Math.cos(TURN * u)];
  };

/** `start(file)` gives a function that adds the thing with an index at a place. They stand 1 m apart in a cube. */
function crowd(name, count, start, corpus) {
  const side = Math.ceil(Math.cbrt(count));
  function generate(bytes) {
    const file = new GltfBuilder();
    const add = start(file, bytes);
    for (const index of range(count)) {
      add(
        index,
        [0, 2, 1].map((axis) => (Math.floor(index / side ** axis) % side) - (side - 1) / 2),
      );
    }
    return [file.glb()];
  }
  const camera = { target: [0, 0, 0], theta: 25, phi: 65, radius: 3.2 * side };
  return { src: generatedFile(`${name}-${count}.glb`, generate, corpus), camera };
}

/** Named parts of 48 triangles, no two of the same shape, in eight colours. */
export const tinyParts = (count) =>
  crowd('parts', count, (file) => {
    const materials = range(8).map((index) => addMaterial(file, index));
    return (index, translation) => {
      const arrays = addArrays(
        file,
        gridMesh(6, 4, ball(0.3 + Math.sin(index) / 10, 0.3 + Math.cos(index * 1.7) / 10)),
      );
      file.meshNode({ ...arrays, material: materials[index % 8] }, { name: `Part ${index}`, translation });
    };
  });

const FINISHES = [
  {},
  { doubleSided: true, emissiveFactor: [0.1, 0.05, 0] },
  { extensions: { KHR_materials_clearcoat: { clearcoatFactor: 1 } } },
  { extensions: { KHR_materials_sheen: { sheenColorFactor: [0.3, 0.3, 0.3], sheenRoughnessFactor: 0.5 } } },
];

export const manyMaterials = (count) =>
  crowd('materials', count, (file) => {
    file.json.extensionsUsed = FINISHES.flatMap(({ extensions = {} }) => Object.keys(extensions));
    const arrays = addArrays(file, gridMesh(12, 6, ball(0.4)));
    return (index, translation) => {
      const pbr = { roughnessFactor: 0.55 + 0.4 * Math.sin(index), metallicFactor: index % 3 ? 0 : 1 };
      const material = addMaterial(file, index, { pbr, ...FINISHES[index % FINISHES.length] });
      file.meshNode({ ...arrays, material }, { translation });
    };
  });

/** Each ball has its own JPEG of 4096 × 2048. A byte after the image's end keeps the copies from being equal. */
export const largeTextures = (count) =>
  crowd(
    'textures',
    count,
    (file, photo) => {
      const arrays = addArrays(file, gridMesh(32, 16, ball(0.45)), { textured: true });
      return (index, translation) => {
        const copy = new Uint8Array(photo.length + 1).fill(index);
        copy.set(photo);
        const pbr = { baseColorTexture: { index: file.texture(copy, { mimeType: 'image/jpeg' }) } };
        file.meshNode({ ...arrays, material: addMaterial(file, index, { pbr }) }, { translation });
      };
    },
    'env/pannellum/examplepano.jpg',
  );

/** Worms of 512 triangles, each with its own 16 joints, which one clip bends. */
export const skinnedWorms = (count) =>
  crowd('worms', count, (file) => {
    const [halfHeight, step] = [0.45, 0.9 / (JOINTS - 1)];
    const mesh = gridMesh(8, 32, ball(0.2, halfHeight));
    const places = range(mesh.POSITION.length / 3).map((at) => (mesh.POSITION[3 * at + 1] + halfHeight) / step);
    const JOINTS_0 = Uint8Array.from(places.flatMap((place) => [Math.floor(place), Math.floor(place) + 1, 0, 0]));
    const WEIGHTS_0 = places.flatMap((place) => [1 - (place % 1), place % 1, 0, 0]);
    const worm = file.mesh({ ...addArrays(file, mesh), JOINTS_0, WEIGHTS_0, material: addMaterial(file, 1) });
    const unbind = (joint) => [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, halfHeight - joint * step, 0, 1];
    const inverseBindMatrices = file.accessor(range(JOINTS).flatMap(unbind), 'MAT4');
    const input = file.accessor([0, 0.5, 1.5, 2], 'SCALAR', { min: [0], max: [2] });
    const [channels, samplers] = [[], []];
    file.add('animations', { name: 'Bend', channels, samplers });
    return (index, [x, y, z]) => {
      const bends = [0, 1, -1, 0].map((sign) => sign * (0.04 + Math.sin(index) / 50));
      const output = file.accessor(
        bends.flatMap((half) => [0, 0, Math.sin(half), Math.cos(half)]),
        'VEC4',
      );
      const sampler = samplers.push({ input, output }) - 1;
      const joints = range(JOINTS).map((joint) =>
        file.add('nodes', { translation: joint ? [0, step, 0] : [x, y - halfHeight, z] }),
      );
      for (const node of joints.slice(1)) {
        file.json.nodes[node - 1].children = [node];
        channels.push({ sampler, target: { node, path: 'rotation' } });
      }
      file.add('nodes', { mesh: worm, skin: file.add('skins', { joints, inverseBindMatrices }) });
    };
  });

/** A ring of 4,000 triangles, in a colour of its own. */
export const product = (index) =>
  generatedFile(`product-${index}.glb`, () => [gridModel(gridMesh(80, 25, ringPoint), index).glb()]);

/** Hills 60 m across, which are level at the origin. */
export function terrain(side) {
  const hill = (x, z) => [x, 0.6 * Math.sin(x / 2) * Math.sin(z / 2.5) + 0.3 * (1 - Math.cos(z)), z];
  const generate = () => [
    gridModel(
      gridMesh(side, side, (u, v) => hill(60 * u - 30, 30 - 60 * v)),
      2,
    ).glb(),
  ];
  return generatedFile(`terrain-${side}.glb`, generate);
}
