import { CORNERS } from '../../scene/geometry.js';
import type { Job } from '../../scene/job.js';
import { failure } from '../../scene/problems.js';
import { inSlices } from '../../scene/slices.js';
import { checkLimit } from '../limit.js';
import { buildMesh, type Mesh } from '../mesh/build.js';
import { packColor } from '../mesh/color.js';
import { Input } from '../mesh/input.js';
import { List } from '../mesh/list.js';
import { BY_ANGLE, FLAT, Polygons, type Batch } from '../mesh/polygons.js';
import { Text } from '../mesh/text.js';
import { CUT_OFF } from '../mesh/troubles.js';
import { CornerReader, NORMAL, UV } from './corners.js';

export interface ObjMesh extends Mesh {
  /** What follows each `mtllib`. */
  libraries: string[];
}

const MODES: Batch['mode'][] = ['points', 'lines', 'triangles'];
/** A colour channel above this shows that the file's run to 255, not to 1. */
const BYTE_COLOR_SIGN = 2;
const MAX_LIBRARIES = 1000;
const HEADER_COMMENTS = 20;

/** A blank, or the backslash that continues a line. */
const endsKeyword = (code: number): boolean => code <= 32 || code === 92;

export const parseObj: Job<unknown, ObjMesh> = async (_input, host) => {
  const input = await new Input(host).open();
  const text = new Text(input);
  const mesh = new Polygons();
  const { positions, corners, troubles } = mesh;
  const cornerReader = new CornerReader(text, mesh);
  const { counts } = cornerReader;
  input.check = () => mesh.checkSize(Math.max(counts[UV], counts[NORMAL]));
  const row = new List(new Float64Array(3));
  row.length = 0;
  const uvs = new List(Float32Array.of(0, 1));
  const normals = new List(new Float32Array(3));
  /** Each channel plus 1, so that 0 means a vertex without a colour. */
  const colors = new List(new Float32Array(0));
  let brightest = 0;

  const libraries = new Set<string>();
  let object = '';
  let part = '';
  let material = '';
  let smoothing = BY_ANGLE;
  /** The corners in a primitive of the current run, or 0 when the next face starts a new run. */
  let runSize = 0;
  const faceCounts = new Int32Array(4);
  let promisesFaces = false;
  let comments = 0;
  let hasCurves = false;

  const readPosition = () => {
    const count = text.numbers(positions);
    const at = positions.length;
    const data = positions.reserve((positions.length += 3));
    counts[0]++;
    if (count < 3) data[at] = NaN;
    if (text.unfinished && isNaN(data[at] + data[at + 2])) troubles.cutOff = true;
    for (let i = 0; count > 5 && i < 3; i++) {
      const channel = data[at + 3 + i];
      colors.reserve(at + 3)[at + i] = channel + 1;
      if (channel > brightest) brightest = channel;
    }
  };

  const readUv = () => {
    const count = text.numbers(row);
    const data = uvs.reserve(uvs.length + 2);
    data[uvs.length++] = count ? row.data[0] : NaN;
    data[uvs.length++] = count > 1 ? 1 - row.data[1] : 1;
    counts[UV]++;
  };

  const readNormal = () => {
    const count = text.numbers(row);
    const data = normals.reserve(normals.length + 3);
    for (let i = 0; i < 3; i++) data[normals.length++] = count > 2 ? row.data[i] : 0;
    if (text.unfinished && count < 3) troubles.cutOff = true;
    counts[NORMAL]++;
  };

  /** `size` is the number of corners in each of its primitives. */
  const readFace = (size: number) => {
    if (size !== runSize) mesh.startRun(part, material, MODES[size - 1], smoothing, faceCounts[size]);
    runSize = size;
    faceCounts[size]++;
    const first = corners.length;
    cornerReader.read();
    if (text.unfinished && cornerReader.isCutShort(first, size)) troubles.cutOff = true;
    else mesh.endFace();
  };

  const readStatement = () => {
    const [, word, rest] = /^(\S*)\s*([^]*)/.exec(text.rest())!;
    const keyword = word.toLowerCase();
    // A name may hold a # ("Material #25"), so only one between blanks starts a comment.
    const name = rest.replace(/(^|\s)#(\s[^]*|$)/, '').trim();
    if (keyword === 'o') part = object = name;
    else if (keyword === 'g') part = !name || name === 'default' ? object || name : name;
    else if (keyword === 'usemtl') material = name;
    else if (keyword === 's') smoothing = /^(off|0|null|$)/i.test(name) ? FLAT : Math.abs(parseInt(name)) | 0 || 1;
    else {
      if (keyword === 'mtllib' && name) checkLimit(libraries.add(name).size, MAX_LIBRARIES, 'material libraries');
      if (keyword === 'cstype') hasCurves = true;
      return;
    }
    runSize = 0;
  };

  const readComment = () => {
    const { at } = text;
    promisesFaces ||= /faces?( count)?\s*[:=]\s*[1-9]|[1-9]\d* faces/i.test(text.rest().slice(0, 200));
    // A comment that ends in a backslash does not run on.
    text.at = at;
  };

  await text.eachLine((first) => {
    const { bytes, at } = text;
    const letter = first | 32;
    const second = bytes[at + 1];
    if (endsKeyword(second)) {
      text.at++;
      if (letter === 118 /* v */) return readPosition();
      if (letter === 102 /* f */) return readFace(CORNERS.triangles);
      if (letter === 108 /* l */) return readFace(CORNERS.lines);
      if (letter === 112 /* p */) return readFace(CORNERS.points);
    } else if (letter === 118 && endsKeyword(bytes[at + 2])) {
      text.at += 2;
      if ((second | 32) === 116 /* vt */) return readUv();
      if ((second | 32) === 110 /* vn */) return readNormal();
    }
    text.at = at;
    if (first !== 35 /* # */) readStatement();
    else if (!counts[0] && comments++ < HEADER_COMMENTS) readComment();
  });

  troubles.decimalComma = text.sawDecimalComma;
  const vertexEnd = counts[0] + 1;
  const isCloud = mesh.starts.length === 1;
  const curves = 'The file has NURBS curves or surfaces, which are not drawn: export it as a polygon mesh.';
  if (isCloud) {
    if (hasCurves) throw failure('unsupported', curves);
    // The vertices of a mesh that lost its faces are not a point cloud.
    if (counts[0] && (troubles.cutOff || promisesFaces || counts[UV])) throw failure('format', `No faces. ${CUT_OFF}`);
    await inSlices(host, 1, vertexEnd, (from, to) => mesh.addPoints(from, to));
    if (counts[NORMAL] === counts[0]) mesh.normals = { values: normals.view() };
  }
  // Text that only happens to have a line starting with "f" is not a damaged model.
  if (!counts[0]) mesh.batches.clear();
  mesh.uvs = cornerReader.channel(UV, uvs.view());
  mesh.normals ??= cornerReader.channel(NORMAL, normals.view());
  if (colors.data.length) {
    const channels = colors.view(vertexEnd * 3);
    const scale = brightest > BYTE_COLOR_SIGN ? 1 : 255;
    const values = new Int32Array(vertexEnd);
    const channel = (at: number) => (channels[at] - 1) * scale;
    await inSlices(host, 1, vertexEnd, (from, to) => {
      for (let i = from; i < to; i++) {
        if (channels[i * 3]) values[i] = packColor(channel(i * 3), channel(i * 3 + 1), channel(i * 3 + 2));
      }
    });
    mesh.colors = { values };
  }
  // In a file that uses smoothing groups, faces before the first are flat.
  if (smoothing !== BY_ANGLE) {
    for (const { runs } of mesh.batches.values()) {
      for (const run of runs) if (run.smoothing === BY_ANGLE) run.smoothing = FLAT;
    }
  }
  const built = await buildMesh(host, mesh, 'OBJ');
  if (hasCurves) built.warnings.push({ code: 'unsupported', message: curves });
  return { ...built, libraries: [...libraries] };
};
