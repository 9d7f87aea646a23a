import { CUBE_OBJ } from './fixtures.js';
import { GltfBuilder } from './gltf-builder.js';

const CORNERS = [...CUBE_OBJ.matchAll(/^v (.*)/gm)].map(([, terms]) => terms.split(' ').map(Number));
const SIDES = [...CUBE_OBJ.matchAll(/^f (.*)/gm)].map(([, terms]) => terms.split(' ').map((term) => term - 1));

/** A closed cube about the origin, or some of its sides, as a primitive's terms. */
export const cube = (size = 1, sides = [0, 1, 2, 3, 4, 5]) => ({
  POSITION: CORNERS.flat().map((term) => term * size),
  indices: sides.flatMap((side) => [0, 1, 2, 0, 2, 3].map((corner) => SIDES[side][corner])),
});

export const unlit = (file, name, color) =>
  file.add('materials', {
    name,
    pbrMetallicRoughness: { baseColorFactor: [...color, 1] },
    extensions: { KHR_materials_unlit: {} },
  });

/** Unlit cubes of 1 m: a red `Left` at x = −1 and a blue `Right` at x = 1, in a group `Pair`. `Rise` lifts `Right` 1 m in 1 s. */
export function pair(names = ['Left', 'Right']) {
  const file = new GltfBuilder();
  const left = file.meshNode(
    { ...cube(), material: unlit(file, 'Red', [1, 0, 0]) },
    { name: names[0], translation: [-1, 0, 0] },
  );
  const right = file.meshNode(
    { ...cube(), material: unlit(file, 'Blue', [0, 0, 1]) },
    { name: names[1], translation: [1, 0, 0] },
  );
  file.add('nodes', { name: 'Pair', children: [left, right] });
  file.animation('Rise', [{ node: right, path: 'translation', times: [0, 1, 2], values: [1, 0, 0, 1, 1, 0, 1, 0, 0] }]);
  return file;
}

/** Counts the bytes that go into GPU buffers while `work` runs. */
export async function uploadedDuring(work) {
  const { prototype } = WebGL2RenderingContext;
  const real = { bufferData: prototype.bufferData, bufferSubData: prototype.bufferSubData };
  let bytes = 0;
  for (const [name, call] of Object.entries(real)) {
    prototype[name] = function (...terms) {
      bytes += terms.find(ArrayBuffer.isView)?.byteLength ?? 0;
      return call.apply(this, terms);
    };
  }
  await work().finally(() => Object.assign(prototype, real));
  return bytes;
}
