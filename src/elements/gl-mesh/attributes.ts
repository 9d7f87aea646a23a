import { MODE_NAMES } from '../../scene/shapes/own-geometry.js';
import { SHAPES } from '../../scene/shapes/shapes.js';
import {
  color,
  flag,
  keyword,
  METRES,
  number,
  parseNumber,
  termsOf,
  text,
  vector,
  type AttributeType,
  type ValuesOf,
} from '../core/attribute-types.js';
import { SOLID_ATTRIBUTES } from '../core/solid.js';
import { MATERIAL_ATTRIBUTES } from '../model/material-attributes.js';
import { WIREFRAME_ATTRIBUTES } from '../model/meshes.js';

/** Always a copy, so that a page can change its array in place and assign it again. */
function parseNumbers<List extends Float32Array | Float64Array>(value: unknown, List: new (terms: number[]) => List) {
  const terms = ArrayBuffer.isView(value)
    ? value
    : termsOf(value)
        .flat()
        .filter((term) => term !== '');
  const list = new List(terms as number[]);
  for (let i = 0; i < list.length; i++) if (!Number.isFinite(list[i])) return;
  return value === '' ? undefined : list;
}

const numbers = <List extends Float32Array | Float64Array>(
  List: new (terms: number[]) => List,
): AttributeType<List | undefined> => ({
  form: 'a list of numbers',
  fallback: undefined,
  parse: (value) => parseNumbers(value, List),
});

/** A word or a hex colour, or a function such as `rgb(…)` with one more level of brackets inside it. */
const ONE_COLOR = /[^\s,;(]+(\((?:[^()]|\([^()]*\))*\))?/g;

function parseColors(value: unknown): string[] | undefined {
  const colors = (Array.isArray(value) ? value : (String(value).match(ONE_COLOR) ?? [])).map(color().parse);
  return colors.length && !colors.includes(undefined) ? (colors as string[]) : undefined;
}

const pixels = <Fallback extends number | undefined>(fallback: Fallback) =>
  number(fallback, { units: { px: 1 }, min: 0, max: 1024 });
const modes = keyword([...MODE_NAMES]);

export const GEOMETRY_ATTRIBUTES = {
  /** Each is 1 m across. A plane lies flat, and a torus faces +Z. A box's faces go +X −X +Y −Y +Z −Z. */
  shape: keyword([...SHAPES]),
  /** The steps along a flat side (1), or around a round shape (48). */
  subdivisions: number(undefined, { min: 1, max: 512 }),
  /** Own geometry in place of a shape: `x y z` for each vertex. */
  positions: numbers(Float32Array),
  /** `x y z` for each vertex. Without them, triangles are shaded flat, and lines and points are not lit. */
  normals: numbers(Float32Array),
  /** `u v` for each vertex. `0 0` is the texture's top left corner. */
  uvs: numbers(Float32Array),
  /** The order in which to take the vertices, counted from 0. */
  indices: numbers(Float64Array),
  /** What the vertices make. */
  mode: {
    ...modes,
    fallback: 'triangles',
    parse: (value) => modes.parse(String(value).replace('_', '-')),
  } as typeof modes,
  /** For each vertex a CSS colour, or 3 or 4 sRGB numbers from 0 to 1 (to 255 in a `Uint8Array`). */
  vertexColors: {
    form: 'a list of CSS colours, or of numbers from 0 to 1',
    fallback: undefined,
    parse(value) {
      const terms = parseNumbers(value, Float32Array);
      // No colour is that bright, so these count to 255.
      const bytes =
        value instanceof Uint8Array || value instanceof Uint8ClampedArray || terms?.some((term) => term > 2);
      return bytes ? terms!.map((term) => term / 255) : (terms ?? parseColors(value));
    },
  } as AttributeType<Float32Array | string[] | undefined>,
  /** A CSS colour for each face. Too few repeat. */
  faceColors: { form: 'a list of CSS colours', fallback: undefined, parse: parseColors } as AttributeType<
    string[] | undefined
  >,
};

export const SURFACE_ATTRIBUTES = {
  ...MATERIAL_ATTRIBUTES,
  ...WIREFRAME_ATTRIBUTES,
  /** An image's URL, or the `#id` of an image, a video, a canvas or a `<gl-camera>`. */
  texture: text(),
  /** `alpha` covers what is behind by its opacity, and `add` brightens it. `auto` is `alpha` if a colour has any. */
  blend: keyword(['auto', 'alpha', 'add']),
  /** `always` shows it through whatever is in front. */
  depthTest: keyword(['less', 'always']),
  /** WebGL's factor and units. `-1 -1` lets a decal win over the surface that it lies on. */
  polygonOffset: vector(undefined, {}, [2]),
  /** Shows the back of its faces too. */
  doubleSided: flag(),
  /** The width of points, in CSS pixels. If absent, from 1.5 to 4, to close the gaps between them. */
  pointSize: pixels(undefined),
  /** The outline of points. */
  pointShape: keyword(['round', 'square']),
  /** The width of lines and of a wireframe, in CSS pixels. */
  lineWidth: pixels(1),
  /** The `#id` of a script of GLSL that defines `paint`, `displace` or both. */
  shader: text(),
  /** The shader's `parameters`. */
  shaderParameters: vector([0, 0, 0, 0], {}, [1, 2, 3, 4]),
};

export const MESH_ATTRIBUTES = {
  ...SOLID_ATTRIBUTES,
  ...GEOMETRY_ATTRIBUTES,
  /** A shape's size: one length; a width and a height, or a plane's width and depth; or a length for each axis. */
  size: {
    form: '1, 2 or 3 numbers of at least 0 (m, cm, mm, in)',
    fallback: [1],
    parse(value) {
      const terms = termsOf(value).map((term) => parseNumber(term, { units: METRES, min: 0 }));
      return terms.length && terms.length <= 3 && !terms.includes(undefined) ? terms : undefined;
    },
  } as AttributeType<number[]>,
  ...SURFACE_ATTRIBUTES,
};

export type MeshValues = ValuesOf<typeof MESH_ATTRIBUTES>;
