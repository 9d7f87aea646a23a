import type { Mesh } from '../../scene/mesh.js';
import type { ModelInstance } from '../../scene/model-instance.js';
import { attributeName } from '../core/attribute-store.js';
import { warn } from '../core/events.js';
import type { ModelController } from './model-controller.js';

/** Names as they are after a trip through an attribute, which splits them at commas. */
const termsIn = (name: string) => name.split(/\s*,\s*/).map((term) => term.trim());
const spell = (terms: string[]) => `,${terms.flatMap(termsIn).filter(Boolean)},`;
const MOST_LISTED = 12;

/** Names for a warning, which an assembly of thousands must not flood. */
export const listOf = (names: string[]): string =>
  names.slice(0, MOST_LISTED).join(', ') + (names.length > MOST_LISTED ? ', …' : '');

/** Gives whether a list holds a name, even one that has commas of its own. */
export function matcherOf(list: string[]): (name: string) => boolean {
  const plain = new Set(list);
  const spelled = spell(list);
  return (name) => (name.includes(',') ? spelled.includes(spell([name])) : plain.has(name.trim()));
}

/** A part's name stands for its own meshes. That of a node with none stands for all that is under it. */
export function meshesNamed({ data, meshesByNode }: ModelInstance, list: string[], found?: string[]): Mesh[] {
  const isListed = matcherOf(list);
  const inGroup: boolean[] = [];
  return data.nodes.flatMap(({ name, parent = -1, primitives }, index) => {
    const listed = isListed(name);
    if (listed) found?.push(name);
    inGroup[index] = inGroup[parent] || (listed && !primitives.length);
    return listed || inGroup[index] ? meshesByNode[index] : [];
  });
}

/** The meshes that an attribute names, with a warning of names that the model lacks. */
export function readParts(model: ModelController, property: 'hiddenParts' | 'selectedParts'): Mesh[] {
  const { instance, values, tag } = model;
  if (!instance) return [];
  const found: string[] = [];
  const meshes = meshesNamed(instance, values[property], found);
  const known = new Set(found.flatMap((name) => [name.trim(), ...termsIn(name)]));
  const unknown = values[property].filter((name) => !known.has(name));
  if (unknown.length) {
    const parts = [...new Set(instance.meshes.map(({ part }) => part))].filter(Boolean);
    const form = parts.length ? `any of ${listOf(parts)}` : 'nothing, as the file names no parts';
    warn(tag, 'attribute', `"${listOf(unknown)}" in ${attributeName(property)} was ignored: expected ${form}.`);
  }
  return meshes;
}
