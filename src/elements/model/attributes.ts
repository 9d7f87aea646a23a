import { color, flag, keyword, number, text, type AttributeType, type ValuesOf } from '../core/attribute-types.js';
import { MATERIAL_ATTRIBUTES } from './material-attributes.js';
import { WIREFRAME_ATTRIBUTES } from './meshes.js';

const names = (): AttributeType<string[]> => ({
  form: 'names split by commas',
  fallback: [],
  parse: (value) =>
    (Array.isArray(value) ? value : String(value).split(',')).map((name) => String(name).trim()).filter(Boolean),
});

export const MODEL_ATTRIBUTES = {
  /** The URL of an OBJ, glTF, GLB, STL or PLY file, or of a zip or gzip of one. */
  src: text(),
  /** The file's format. `auto` tells it from the bytes. */
  format: keyword(['auto', 'obj', 'gltf', 'glb', 'stl', 'ply']),
  /** The URL of a material library to use instead of an OBJ's own. */
  mtl: text(),
  /** Which of the file's axes points up. */
  upAxis: keyword(['y', 'z']),
  /** What one unit of the file is. */
  unit: keyword(['m', 'cm', 'mm', 'in']),
  ...MATERIAL_ATTRIBUTES,
  ...WIREFRAME_ATTRIBUTES,
  /** Plays the animation. Without it the model is at rest. */
  autoplay: flag(),
  /** Which clip to play: the first if absent, and all of them for `*`. */
  animationName: text(),
  /** A factor. Below 0 it plays backward. */
  animationSpeed: number(1),
  /** What happens at the clip's end. `once` fires `finished`. */
  animationLoop: keyword(['repeat', 'once', 'ping-pong']),
  /** Which of the file's material variants to show. */
  variantName: text(),
  /** Parts, or groups of them, that are neither drawn nor picked. */
  hiddenParts: names(),
  /** Parts, or groups of them, that get an outline. */
  selectedParts: names(),
  /** The colour of that outline. */
  outlineColor: color('#ff8a00'),
};

export type ModelValues = ValuesOf<typeof MODEL_ATTRIBUTES>;
