import { packColor } from '../mesh/color.js';
import { List } from '../mesh/list.js';
import type { Polygons } from '../mesh/polygons.js';
import { TYPE_WHITES, type Element } from './header.js';
import type { TakeRecord } from './records.js';

/** The first spherical harmonic, 1 ÷ (2√π), which turns a Gaussian splat's constant term into a colour. */
const SH_0 = 0.28209479;

/** The properties of the first set of names that the element has all of. */
export function findProperties({ names }: Element, ...sets: string[]): number[] | undefined {
  return sets.map((set) => set.split(' ').map((name) => names.indexOf(name))).find((found) => !found.includes(-1));
}

export const hasSplats = (element: Element): boolean => element.names.includes('f_dc_0');

/** Gives a function that reads a record's packed colour, if the element has one. */
export function colorReader(element: Element): ((values: Float64Array, places: Int32Array) => number) | undefined {
  const plain = findProperties(element, 'red green blue', 'r g b', 'diffuse_red diffuse_green diffuse_blue');
  const found = plain ?? findProperties(element, 'f_dc_0 f_dc_1 f_dc_2');
  if (!found) return;
  const [red, green, blue] = found;
  const scale = plain ? 255 / TYPE_WHITES[element.types[red]] : 255 * SH_0;
  const offset = plain ? 0 : 255 / 2;
  return (values, places) =>
    packColor(
      values[places[red]] * scale + offset,
      values[places[green]] * scale + offset,
      values[places[blue]] * scale + offset,
    );
}

/** Takes a vertex's position, and gives whether the vertex is kept. */
export type Place = (x: number, y: number, z: number) => boolean;

/** Reads the `vertex` element. As in a mesh, its lists start with a vertex that is none. */
export class VertexReader {
  private normals = new List(new Float32Array(3));
  private uvs = new List(Float32Array.of(0, 1));
  private colors = new List(new Int32Array(1));

  taker(element: Element, [x, y, z]: number[], place: Place): TakeRecord {
    const { normals, uvs, colors } = this;
    const normal = findProperties(element, 'nx ny nz', 'normal_x normal_y normal_z');
    const uv = findProperties(element, 's t', 'u v', 'texture_u texture_v', 'texture_s texture_t');
    const readColor = colorReader(element);
    return (values, places) => {
      if (!place(values[places[x]], values[places[y]], values[places[z]])) return;
      if (normal) {
        const out = normals.reserve(normals.length + 3);
        for (let i = 0; i < 3; i++) out[normals.length++] = values[places[normal[i]]];
      }
      if (uv) {
        const out = uvs.reserve(uvs.length + 2);
        out[uvs.length++] = values[places[uv[0]]];
        out[uvs.length++] = 1 - values[places[uv[1]]];
      }
      if (readColor) colors.reserve(colors.length + 1)[colors.length++] = readColor(values, places);
    };
  }

  finish(mesh: Pick<Polygons, 'normals' | 'uvs' | 'colors'>): void {
    const { normals, uvs, colors } = this;
    if (normals.length > 3) mesh.normals = { values: normals.view() };
    if (uvs.length > 2) mesh.uvs = { values: uvs.view() };
    if (colors.length > 1) mesh.colors = { values: colors.view() };
  }
}
