import kernel from '../../formats/ply/ply.kernel.js';
import type { Attributes } from '../../scene/geometry.js';
import { createMaterial } from '../../scene/material.js';
import type { ModelReader } from '../model-reader.js';
import { runParser } from '../run-parser.js';

const readPly: ModelReader = async (source, { companions, signal }) => {
  const { uses, textures, ...model } = await runParser(kernel, source, signal);
  const attributesByUse = uses.map((): Attributes[] => []);
  for (const { geometry, material } of model.nodes[0].primitives) attributesByUse[material].push(geometry.attributes);
  const openTexture = textures.length ? (await import('./textures.js')).textureOpener(model.warnings) : undefined;
  const materials = uses.map(async ({ name, hasColors }, use) => {
    const attributes = attributesByUse[use];
    const file = attributes.every(({ uv }) => uv) && textures[Number(name)];
    const image = file && (await openTexture!(companions, file));
    if (!image) return createMaterial(hasColors ? { color: [1, 1, 1] } : {});
    // A textured scan's vertex colours are a coarse copy of the texture, and would darken it.
    for (const each of attributes) delete each.color;
    return createMaterial({ color: [1, 1, 1], maps: { color: { image } } });
  });
  return { format: 'ply', ...model, materials: await Promise.all(materials) };
};

export default readPly;
