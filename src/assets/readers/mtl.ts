import type { Companion, Companions } from '../../formats/companions.js';
import { checkLimit } from '../../formats/limit.js';
import { decodeText } from '../../formats/mesh/encoding.js';
import { applyMap, parseMtl, type MtlMaterial } from '../../formats/mtl/parse-mtl.js';
import type { Material } from '../../scene/material.js';
import { asFailure, type Warning } from '../../scene/problems.js';
import { textureOpener } from './textures.js';

export type OpenLibrary = (reference: string) => Promise<Companion>;

/** A line of more names than this is not a list of files. */
const MOST_NAMES = 16;
/** Libraries are read on the page, as text. This holds some 150,000 materials. */
const MAX_LIBRARY_MIB = 32;

/** The files of an `mtllib` line: the whole line as one name or, failing that, each name on it. */
async function openLine(line: string, open: OpenLibrary, warn: (error: unknown) => void): Promise<Companion[]> {
  try {
    return [await open(line)];
  } catch (error) {
    const names = line
      .match(/"[^"]*"|(\\ |\S)+/g)!
      .slice(0, MOST_NAMES)
      .map((name) => name.replace(/"|\\(?= )/g, ''));
    const outcomes = await Promise.allSettled(names.map(open));
    const files = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : []));
    if (!files.length) warn(error);
    return files;
  }
}

/** Gives those of the named materials that the libraries define, with their textures. */
export async function loadMaterials(
  libraries: string[],
  open: OpenLibrary,
  names: Set<string>,
  warnings: Warning[],
): Promise<Map<string, Material>> {
  let complete = true;
  const warn = (error: unknown) => {
    const { code, message } = asFailure(error);
    if (code === 'limit') throw error;
    warnings.push({ code, message: `Materials are left out. ${message}` });
    complete = false;
  };
  type Definition = MtlMaterial & { companions: Companions };
  const definitions = new Map<string, Definition>();
  const folded = new Map<string, Definition>();
  const fold = (name: string) => name.toLowerCase().replace(/[\s_]+/g, ' ');
  let bytes = 0;
  for (const { blob, companions } of (await Promise.all(libraries.map((line) => openLine(line, open, warn)))).flat()) {
    checkLimit((bytes += blob.size) / 2 ** 20, MAX_LIBRARY_MIB, 'MiB of material libraries');
    for (const parsed of parseMtl(decodeText(new Uint8Array(await blob.arrayBuffer())))) {
      const { name } = parsed.material;
      const definition = { ...parsed, companions };
      definitions.set(name, definition);
      folded.set(fold(name), definition);
    }
  }

  const materials = new Map<string, Material>();
  const used = new Set<Definition>();
  const missing: string[] = [];
  // Scanners write a library of one material, and never name it in the OBJ.
  const only = names.size === 1 && names.has('') && definitions.size === 1 ? [...definitions.values()][0] : undefined;
  for (const name of names) {
    const definition = definitions.get(name) ?? folded.get(fold(name)) ?? only;
    if (definition) {
      used.add(definition);
      materials.set(name, definition.material);
    } else if (name && name !== '(null)') missing.push(name);
  }
  if (missing.length && complete) {
    const message = `${libraries.slice(0, MOST_NAMES).join(', ')} does not define the material "${missing[0]}"`;
    warnings.push({ code: 'format', message: `${message}${missing[1] ? ` or ${missing.length - 1} more` : ''}.` });
  }
  if ([...used].some((definition) => definition.ambiguousOpacity)) {
    warnings.push({ code: 'format', message: '"Tr 1" would make a material invisible, so it was read as opaque.' });
  }

  const openTexture = textureOpener(warnings);
  const loads = [...used].flatMap((definition) =>
    definition.maps.map(async ({ slot, file, ...sampling }) => {
      const image = await openTexture(definition.companions, file);
      if (image) applyMap(definition, slot, { image, ...sampling });
    }),
  );
  await Promise.all(loads);
  return materials;
}
