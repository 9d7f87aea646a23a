import type { Job } from '../../scene/job.js';
import { failure } from '../../scene/problems.js';
import { buildMesh, type Mesh } from '../mesh/build.js';
import { Input } from '../mesh/input.js';
import { Polygons } from '../mesh/polygons.js';
import { Cloud } from './cloud.js';
import { FaceReader } from './faces.js';
import { readHeader } from './header.js';
import { readAsciiRecords, readBinaryRecords } from './records.js';
import { findProperties, hasSplats, VertexReader, type Place } from './vertices.js';

export interface PlyMesh extends Mesh {
  /** File names. The name of a material's use is an index into these. */
  textures: string[];
}

export const parsePly: Job<unknown, PlyMesh> = async (_input, host) => {
  const input = await new Input(host).open();
  const header = await readHeader(input);
  const { elements, textures } = header;
  const vertices = elements.find(({ name }) => name === 'vertex');
  if (!vertices) throw failure('format', 'The file is empty: its PLY header declares no vertices.');
  const position = findProperties(vertices, 'x y z');
  if (!position) throw failure('unsupported', 'The vertices of this PLY file have no plain x, y and z.');

  const mesh = new Polygons();
  const { troubles, positions } = mesh;
  const vertexReader = new VertexReader();
  const faceReader = new FaceReader(mesh);
  const faceTakers = elements.map((element) => faceReader.taker(element));
  const cloud = faceTakers.some(Boolean) ? undefined : new Cloud(troubles);
  input.check = () => (cloud ?? mesh).checkSize();
  const placeInMesh: Place = (x, y, z) => {
    const data = positions.reserve(positions.length + 3);
    data[positions.length++] = x;
    data[positions.length++] = y;
    data[positions.length++] = z;
    return true;
  };
  const takers = elements.map((element, index) =>
    element === vertices
      ? vertexReader.taker(element, position, cloud?.place ?? placeInMesh)
      : (faceTakers[index] ?? (() => {})),
  );
  const readRecords = header.format === 'ascii' ? readAsciiRecords : readBinaryRecords;
  troubles.cutOff = (await readRecords(input, header, takers, troubles)) < elements.length;
  vertexReader.finish(cloud ?? mesh);
  faceReader.finish();

  const built = await (cloud?.build(host) ?? buildMesh(host, mesh, 'PLY'));
  if (troubles.surplus)
    built.warnings.push({ code: 'format', message: 'The file has more lines than its header counts.' });
  if (cloud && hasSplats(vertices)) {
    built.warnings.push({
      code: 'unsupported',
      message: 'Gaussian splats are not drawn: their centres are shown as points.',
    });
  }
  return { ...built, textures };
};
