import type { Companion } from '../../formats/companions.js';
import { decodeText } from '../../formats/mesh/encoding.js';
import kernel from '../../formats/obj/obj.kernel.js';
import { createMaterial, type Material } from '../../scene/material.js';
import type { ModelReader } from '../model-reader.js';
import { runParser } from '../run-parser.js';

/** A grey is the exporter's default, and would only dim the vertices' own colours. */
const underVertexColors = (material: Material): Material =>
  material.color.every((channel) => channel === material.color[0]) ? { ...material, color: [1, 1, 1] } : material;

const readObj: ModelReader = async (source, { companions, mtl, signal }) => {
  const opened = new Map<string, Promise<Companion>>();
  const open = (reference: string) => {
    if (!opened.has(reference)) opened.set(reference, companions.open(reference, mtl ? 'uri' : 'path'));
    return opened.get(reference)!;
  };
  // The library and its reader download while the model does. A failure shows when they are needed.
  const early = mtl ?? /^[ \t]*mtllib[ \t]+([^#\r\n]+)[\r\n]/im.exec(decodeText(source.head))?.[1].trim();
  if (early) Promise.allSettled([open(early), import('./mtl.js')]);

  const { uses, libraries, ...model } = await runParser(kernel, source, signal);
  const names = new Set(uses.map(({ name }) => name));
  const wanted = mtl ? [mtl] : libraries;
  const defined = wanted.length
    ? await (await import('./mtl.js')).loadMaterials(wanted, open, names, model.warnings)
    : undefined;
  signal.throwIfAborted();
  const materials = uses.map(({ name, hasColors }) => {
    const material = defined?.get(name) ?? createMaterial({ name, shading: 'phong' });
    return hasColors ? underVertexColors(material) : material;
  });
  return { format: 'obj', ...model, materials };
};

export default readObj;
