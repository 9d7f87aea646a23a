import { MAX_VERTICES } from '../../scene/limits.js';
import { List } from '../mesh/list.js';
import { BY_ANGLE, FLAT, type Polygons } from '../mesh/polygons.js';
import { NOT_A_LIST, type Element } from './header.js';
import type { TakeRecord } from './records.js';
import { colorReader, findProperties } from './vertices.js';

/** A mesh's index for the file's: 0, which is no vertex, for anything but a whole number in range. */
const toCorner = (index: number): number => (index === (index | 0) && index < MAX_VERTICES ? index + 1 : 0);

/** Reads the `face`, `tristrips` and `edge` elements into a mesh. A face's material is its texture's number. */
export class FaceReader {
  private uvs = new List(Float32Array.of(0, 1));
  private uvIndices = new List(new Int32Array(0));
  /** For each vertex, the texture coordinates that it last had, so that faces which agree on them share it. */
  private latestUvs = new List(new Int32Array(0));
  private colors = new List(new Int32Array(1));
  private colorIndices = new List(new Int32Array(0));

  constructor(private mesh: Polygons) {}

  taker(element: Element): TakeRecord | undefined {
    const isList = (property = -1) => property >= 0 && element.lengthTypes[property] !== NOT_A_LIST;
    const list =
      findProperties(element, 'vertex_indices', 'vertex_index')?.[0] ??
      element.names.findIndex((name, property) => isList(property) && name !== 'texcoord');
    const ends = findProperties(element, 'vertex1 vertex2');
    if (element.name === 'edge' && ends) return this.edgeTaker(ends);
    if (!isList(list)) return;
    if (element.name === 'tristrips') return this.stripTaker(list);
    const texcoord = element.names.indexOf('texcoord');
    if (element.name === 'face') return this.faceTaker(element, list, isList(texcoord) ? texcoord : -1);
  }

  finish(): void {
    const { mesh, uvs, colors } = this;
    const { length } = mesh.corners;
    if (uvs.length > 2) mesh.uvs = { values: uvs.view(), indices: this.uvIndices.view(length) };
    // One colour on every face is an exporter's default, which gives way to the vertices' own.
    if (colors.length > (mesh.colors ? 2 : 1)) {
      mesh.colors = { values: colors.view(), indices: this.colorIndices.view(length) };
    }
  }

  private faceTaker(element: Element, list: number, texcoord: number): TakeRecord {
    const { mesh, colors, colorIndices } = this;
    const { corners } = mesh;
    const texnumber = element.names.indexOf('texnumber');
    const readColor = colorReader(element);
    let face = 0;
    let texture = -1;
    return (values, places) => {
      const wanted = texnumber < 0 ? 0 : values[places[texnumber]] | 0;
      if (wanted !== texture || !face) mesh.startRun('', `${(texture = wanted)}`, 'triangles', BY_ANGLE, face);
      face++;
      const first = corners.length;
      const at = places[list];
      const size = values[at] | 0;
      const data = corners.reserve((corners.length += size));
      for (let i = 0; i < size; i++) data[first + i] = toCorner(values[at + 1 + i]);
      if (texcoord >= 0 && values[places[texcoord]] === size * 2) this.addUvs(first, values, places[texcoord] + 1);
      if (readColor) {
        const color = readColor(values, places);
        if (color !== colors.data[colors.length - 1]) colors.reserve(colors.length + 1)[colors.length++] = color;
        colorIndices.reserve(corners.length).fill(colors.length - 1, first, corners.length);
      }
      mesh.endFace();
    };
  }

  private addUvs(first: number, values: Float64Array, at: number): void {
    const { uvs } = this;
    const { corners, positions } = this.mesh;
    const indices = this.uvIndices.reserve(corners.length);
    const latest = this.latestUvs.reserve(positions.length / 3);
    for (let corner = first; corner < corners.length; corner++) {
      const u = Math.fround(values[at++]);
      const v = Math.fround(1 - values[at++]);
      const vertex = corners.data[corner];
      const data = uvs.reserve(uvs.length + 2);
      let index = latest[vertex];
      if (!index || data[index * 2] !== u || data[index * 2 + 1] !== v) {
        index = latest[vertex] = uvs.length / 2;
        data[uvs.length++] = u;
        data[uvs.length++] = v;
      }
      indices[corner] = index;
    }
  }

  /** −1 starts a new strip. Each triangle is a face. */
  private stripTaker(list: number): TakeRecord {
    const { mesh } = this;
    const { corners } = mesh;
    let started = false;
    return (values, places) => {
      if (!started) mesh.startRun('', '0', 'triangles', BY_ANGLE, 0);
      started = true;
      const first = places[list] + 1;
      for (let at = first, run = 0; at < first + values[first - 1]; at++) {
        run = values[at] < 0 ? 0 : run + 1;
        if (run < 3) continue;
        // Every other triangle of a strip runs backwards.
        const a = values[at - 1 - (run % 2)];
        const b = values[at - 2 + (run % 2)];
        const c = values[at];
        if (a === b || b === c || c === a) continue;
        const data = corners.reserve(corners.length + 3);
        data[corners.length++] = toCorner(a);
        data[corners.length++] = toCorner(b);
        data[corners.length++] = toCorner(c);
        mesh.endFace();
      }
    };
  }

  private edgeTaker(ends: number[]): TakeRecord {
    const { mesh } = this;
    const { corners } = mesh;
    let started = false;
    return (values, places) => {
      if (!started) mesh.startRun('', '', 'lines', FLAT, 0);
      started = true;
      for (const end of ends) corners.reserve(corners.length + 1)[corners.length++] = toCorner(values[places[end]]);
      mesh.endFace();
    };
  }
}
