import kernel from '../../formats/ply/ply.kernel.js';
import { createMaterial, type ImageSource } from '../../scene/material.js';
import type { ModelReader } from '../model-reader.js';
import { openTexture } from './textures.js';

const readPly: ModelReader = async (source, { companions, parse }) => {
  const { uses, textures, ...model } = await parse(kernel);
  const primitives = model.nodes.flatMap((node) => node.primitives);
  const images = new Map<string, Promise<ImageSource | undefined>>();
  const materials = uses.map(async ({ name, hasColors }, use) => {
    const attributes = primitives.filter(({ material }) => material === use).map(({ geometry }) => geometry.attributes);
    const file = attributes.every(({ uv }) => uv) && textures[Number(name)];
    if (file && !images.has(file)) images.set(file, openTexture(companions, file, model.warnings));
    const image = file && (await images.get(file));
    if (!image) return createMaterial(hasColors ? { color: [1, 1, 1] } : {});
    // A textured scan's vertex colours are a coarse copy of the texture, and would darken it.
    for (const each of attributes) delete each.color;
    return createMaterial({ color: [1, 1, 1], maps: { color: { image } } });
  });
  return { format: 'ply', ...model, materials: await Promise.all(materials) };
};

export default readPly;
