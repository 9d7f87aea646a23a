import type { Material } from '../../scene/material.js';
import { failure } from '../../scene/problems.js';
import type { GltfFile } from './file.js';
import { readMaterial } from './materials.js';
import type { PrimitiveJson } from './schema.js';
import { openTextures, uvSetOf } from './textures.js';
import { started, text } from './values.js';

/** The materials that a scene uses, in the file's order. */
export interface Palette {
  materials: Material[];
  variants: string[];
  /** A primitive's indices into `materials`, and which of its UV sets they read as our two. */
  choose(primitive: PrimitiveJson): { material: number; variants?: number[]; uvSets: (number | undefined)[] };
  /** Waits for the images, and gives the materials their maps. */
  addMaps(): Promise<void>;
}

/** Reads the materials of these primitives, and starts to fetch their images. */
export function readPalette(file: GltfFile, primitives: PrimitiveJson[]): Palette {
  const { materials: all = [], extensions } = file.json;
  const variants: string[] = (extensions?.KHR_materials_variants?.variants ?? []).map(
    (variant: { name?: string }, index: number) => text(variant.name ?? index),
  );
  /** The primitive's own material, then one for each variant. glTF's default comes after the file's. */
  const choicesOf = ({ material, extensions }: PrimitiveJson) => {
    const existing = (index?: number) => (all[index!] ? +index! : all.length);
    const choices = [existing(material)];
    for (const mapping of extensions?.KHR_materials_variants?.mappings ?? []) {
      for (const variant of mapping.variants)
        if (variant in variants) choices[+variant + 1] = existing(mapping.material);
    }
    // Every primitive has a slot for each variant up to its last.
    file.claim(choices.length * 64);
    return choices;
  };

  const readTexture = openTextures(file);
  const loads: Promise<void>[] = [];
  const used = [...new Set(primitives.flatMap(choicesOf))].sort((a, b) => a - b);
  const entries = new Map<number, { index: number; uvSets: (number | undefined)[] }>();
  const materials = used.map((source, index) => {
    const { material, textures } = readMaterial(all[source] ?? {}, file.extras);
    const sets = textures.map(([, info]) => uvSetOf(info));
    // Sets 0 and 1 keep their places, and higher ones take what is left.
    const higher = [...new Set(sets)].filter((set) => set > 1);
    const uvSets = [0, 1].map((set) => (sets.includes(set) ? set : higher.shift()));
    if (higher.length) {
      file.problems.push(failure('unsupported', `Material "${material.name}" uses more than two UV sets.`));
    }
    textures.forEach(([slot, info], i) => {
      const uvSet = uvSets.indexOf(sets[i]);
      const load = async () => {
        material.maps[slot] = { ...(await readTexture(info)), uvSet };
      };
      if (uvSet >= 0) loads.push(started(load()));
    });
    entries.set(source, { index, uvSets });
    return material;
  });

  return {
    materials,
    variants,
    async addMaps() {
      for (const load of loads) await file.attempt(() => load);
    },
    choose(primitive) {
      const chosen = choicesOf(primitive).map((source) => entries.get(source)!);
      const indices = chosen.map(({ index }) => index);
      return {
        material: indices[0],
        variants: indices.length > 1 ? indices.slice(1) : undefined,
        uvSets: [0, 1].map((set) => chosen.find((entry) => entry?.uvSets[set] != null)?.uvSets[set]),
      };
    },
  };
}
