import type { JobHost } from '../../scene/job.js';
import { inSlices } from '../../scene/slices.js';
import { faceNormal, setUnit, type Faces } from './faces.js';
import { List } from './list.js';
import { BY_ANGLE, FLAT, type Channel } from './polygons.js';

/** Faces that meet at more than 40° stay sharp: a scan is smooth, and a 45° chamfer is not. */
const CREASE_COSINE = 0.766;
/** Faces within half that angle of their vertex's normal cannot have a crease between them. */
const HALF_CREASE_COSINE = 0.94;
/** Even a smoothing group cannot join faces that lie back to back: their normals would cancel. */
const FOLD_COSINE = -0.95;

/**
 * Adds normals for the faces whose `smoothing` is not 0, after those that are `given`. A normal is the mean of its
 * faces', weighted by their angles at the vertex (Thürmer and Wüthrich, 1998), so it does not depend on how they are
 * cut into triangles. Each vertex first gets one; only those that may lie on a crease are then looked at closely.
 */
export async function computeNormals(
  host: JobHost,
  faces: Faces,
  smoothing: Int32Array,
  given?: Channel<Float32Array>,
): Promise<Channel<Float32Array>> {
  const { positions, corners, starts } = faces;
  const vertexCount = positions.length / 3;
  const faceCount = smoothing.length;
  const base = given ? given.values.length / 3 : 0;
  const normals = new List(new Float32Array((base + vertexCount) * 3));
  if (given) normals.data.set(given.values);
  const shared = normals.data.subarray(base * 3);
  const faceNormals = new Float32Array(faceCount * 3);
  const vertexGroups = new Int32Array(vertexCount);
  const creased = new Uint8Array(vertexCount);

  const accumulate = (out: Float32Array, at: number, face: number, weight: number) => {
    out[at] += faceNormals[face * 3] * weight;
    out[at + 1] += faceNormals[face * 3 + 1] * weight;
    out[at + 2] += faceNormals[face * 3 + 2] * weight;
  };
  const addNormal = () => {
    normals.reserve((normals.length += 3));
    return normals.length / 3 - 1;
  };
  const normalize = (from: number, to: number) => {
    const { data } = normals;
    for (let at = from * 3; at < to * 3; at += 3) {
      if (!setUnit(data, at, data[at], data[at + 1], data[at + 2])) data[at + 1] = 1;
    }
  };

  const work = { positions, corners, starts, smoothing, faceNormals, shared, vertexGroups, creased };
  await inSlices(host, 0, faceCount, (from, to) => sumFaces(work, from, to));
  await inSlices(host, base, base + vertexCount, normalize);
  await inSlices(host, 0, faceCount, (from, to) => markCreases(work, from, to));
  const hasFlat = smoothing.includes(FLAT);
  if (!given && !hasFlat && !creased.includes(1)) return { values: shared };

  const indices = given?.indices ?? corners.slice();
  // For each creased vertex, a chain of its corners. Links hold a corner plus 1, so that 0 ends the chain.
  const firstLinks = vertexGroups.fill(0);
  const links = new Int32Array(corners.length);
  const owners = new Int32Array(corners.length);
  const fans = new Int32Array(corners.length);
  await inSlices(host, 0, faceCount, (from, to) => {
    for (let face = from; face < to; face++) {
      if (!smoothing[face] || smoothing[face] === FLAT) continue;
      for (let corner = starts[face]; corner < starts[face + 1]; corner++) {
        const vertex = corners[corner];
        indices[corner] = base + vertex;
        if (!creased[vertex] || !dot(faceNormals, face, faceNormals, face)) continue;
        links[corner] = firstLinks[vertex];
        firstLinks[vertex] = corner + 1;
        owners[corner] = face;
        fans[corner] = corner;
      }
    }
  });

  // Corners whose faces share a smooth edge join one fan (union-find), and each fan gets a normal of its own.
  const fanOf = (corner: number) => {
    while (fans[corner] !== corner) corner = fans[corner] = fans[fans[corner]];
    return corner;
  };
  const edgeLinks = new Int32Array(vertexCount);
  const joinAcross = (corner: number, neighbour: number) => {
    const other = edgeLinks[corners[neighbour]] - 1;
    edgeLinks[corners[neighbour]] = corner + 1;
    if (other < 0 || corners[other] !== corners[corner]) return;
    const group = smoothing[owners[corner]];
    const least = group === BY_ANGLE ? CREASE_COSINE : FOLD_COSINE;
    if (group === smoothing[owners[other]] && dot(faceNormals, owners[corner], faceNormals, owners[other]) > least) {
      fans[fanOf(corner)] = fanOf(other);
    }
  };
  await inSlices(host, 0, vertexCount, (from, to) => {
    for (let vertex = from; vertex < to; vertex++) {
      for (let link = firstLinks[vertex]; link--; link = links[link]) {
        const start = starts[owners[link]];
        const end = starts[owners[link] + 1];
        joinAcross(link, link > start ? link - 1 : end - 1);
        joinAcross(link, link + 1 < end ? link + 1 : start);
      }
      for (let link = firstLinks[vertex]; link--; link = links[link]) {
        const fan = fanOf(link);
        if (indices[fan] === base + vertex) indices[fan] = addNormal();
        indices[link] = indices[fan];
        accumulate(normals.data, indices[fan] * 3, owners[link], angleAt(work, owners[link], link));
      }
    }
  });

  await inSlices(host, 0, hasFlat ? faceCount : 0, (from, to) => {
    for (let face = from; face < to; face++) {
      if (smoothing[face] !== FLAT) continue;
      const own = addNormal();
      accumulate(normals.data, own * 3, face, 1);
      indices.fill(own, starts[face], starts[face + 1]);
    }
  });
  await inSlices(host, base + vertexCount, normals.length / 3, normalize);
  return { values: normals.view(), indices };
}

/** What the two passes over all faces work on. */
interface Work extends Faces {
  smoothing: Int32Array;
  faceNormals: Float32Array;
  /** For each vertex: its one normal, its latest smoothing group, and 1 if one normal may not be enough. */
  shared: Float32Array;
  vertexGroups: Int32Array;
  creased: Uint8Array;
}

const dot = (one: Float32Array, i: number, other: Float32Array, j: number) =>
  one[i * 3] * other[j * 3] + one[i * 3 + 1] * other[j * 3 + 1] + one[i * 3 + 2] * other[j * 3 + 2];

function sumFaces(work: Work, from: number, to: number): void {
  const { corners, starts, smoothing, faceNormals, shared, vertexGroups, creased } = work;
  for (let face = from; face < to; face++) {
    const group = smoothing[face];
    if (!group) continue;
    const end = starts[face + 1];
    faceNormal(work, starts[face], end, faceNormals, face * 3);
    if (group === FLAT) continue;
    const x = faceNormals[face * 3];
    const y = faceNormals[face * 3 + 1];
    const z = faceNormals[face * 3 + 2];
    for (let corner = starts[face]; corner < end; corner++) {
      const vertex = corners[corner];
      const angle = angleAt(work, face, corner);
      shared[vertex * 3] += x * angle;
      shared[vertex * 3 + 1] += y * angle;
      shared[vertex * 3 + 2] += z * angle;
      if (vertexGroups[vertex] && vertexGroups[vertex] !== group) creased[vertex] = 1;
      vertexGroups[vertex] = group;
    }
  }
}

function markCreases({ corners, starts, smoothing, faceNormals, shared, creased }: Work, from: number, to: number) {
  for (let face = from; face < to; face++) {
    const group = smoothing[face];
    if (!group || group === FLAT || !dot(faceNormals, face, faceNormals, face)) continue;
    const least = group === BY_ANGLE ? HALF_CREASE_COSINE : 0.2;
    for (let corner = starts[face]; corner < starts[face + 1]; corner++) {
      if (dot(faceNormals, face, shared, corners[corner]) < least) creased[corners[corner]] = 1;
    }
  }
}

/** A face's angle at a corner, to within 0.2 radians and never 0: a cubic that is exact at 0°, 90° and 180°. */
function angleAt({ positions, corners, starts }: Faces, face: number, corner: number): number {
  const start = starts[face];
  const end = starts[face + 1];
  const a = corners[corner > start ? corner - 1 : end - 1] * 3;
  const b = corners[corner] * 3;
  const c = corners[corner + 1 < end ? corner + 1 : start] * 3;
  const ax = positions[a] - positions[b];
  const ay = positions[a + 1] - positions[b + 1];
  const az = positions[a + 2] - positions[b + 2];
  const cx = positions[c] - positions[b];
  const cy = positions[c + 1] - positions[b + 1];
  const cz = positions[c + 2] - positions[b + 2];
  const lengths = Math.sqrt((ax * ax + ay * ay + az * az) * (cx * cx + cy * cy + cz * cz));
  const cosine = lengths ? (ax * cx + ay * cy + az * cz) / lengths : 0;
  return 1.571 - (0.698 * cosine * cosine + 0.872) * cosine;
}
