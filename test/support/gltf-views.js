import { FACING_SQUARE, png } from './fixtures.js';
import { GltfBuilder, QUAD } from './gltf-builder.js';
import { show } from './page.js';
import { pictureOf } from './pixels.js';

/** Shows a file in a view that `QUAD` fills exactly: 50 pixels to the metre. */
export const showFile = (file, attributes = '') =>
  show(`<gl-model-viewer src="${file.url()}" ${attributes} ${FACING_SQUARE}></gl-model-viewer>`);

export const drawFile = async (file, attributes) => pictureOf(await showFile(file, attributes));

/** `QUAD` at a fifth of its size. */
export const TILE = { ...QUAD, POSITION: QUAD.POSITION.map((term) => term / 5) };

export const flatColor = (color = [1, 1, 1, 1], terms) => ({
  pbrMetallicRoughness: { baseColorFactor: color, ...terms },
  extensions: { KHR_materials_unlit: {} },
});

/** A file whose material 0 is an unlit colour. */
export const flatFile = (color) => new GltfBuilder({ materials: [flatColor(color)] });

/** A reference to a new texture of rows of CSS colours. */
export async function textureOf(file, rows, { mimeType, ...options } = {}) {
  const bytes = new Uint8Array(await (await png(rows, 8, mimeType)).arrayBuffer());
  return { index: file.texture(bytes, { mimeType, ...options }) };
}

/** The box around what a picture shows: left, top, right and bottom. */
export function boxOf(picture, test) {
  const { left, top, right, bottom } = picture.find(test);
  return [left, top, right, bottom];
}

/** The half of a unit sphere that faces +Z, with an image laid over it as over `QUAD`. */
export function dome(steps = 16) {
  const primitive = { POSITION: [], TEXCOORD_0: [], indices: [] };
  for (let row = 0; row <= steps; row++) {
    for (let column = 0; column <= steps; column++) {
      const [polar, turn] = [(Math.PI * row) / steps, (Math.PI * column) / steps];
      const [x, y] = [-Math.sin(polar) * Math.cos(turn), Math.cos(polar)];
      primitive.POSITION.push(x, y, Math.sin(polar) * Math.sin(turn));
      primitive.TEXCOORD_0.push((1 + x) / 2, (1 - y) / 2);
      const [at, below] = [row * (steps + 1) + column, (row + 1) * (steps + 1) + column];
      if (row < steps && column < steps) primitive.indices.push(at, below, below + 1, at, below + 1, at + 1);
    }
  }
  return { ...primitive, NORMAL: primitive.POSITION };
}
