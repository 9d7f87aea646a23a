import earcut from 'earcut';

/** The faces of a mesh whose positions are final. */
export interface Faces {
  positions: Float32Array;
  corners: Int32Array;
  starts: Int32Array;
}

/** Writes a face's unit normal at `out[at]`, or zeros if it has no area: the sum of a fan's cross products. */
export function faceNormal({ positions, corners }: Faces, from: number, to: number, out: Float32Array, at: number) {
  const first = corners[from] * 3;
  const x0 = positions[first];
  const y0 = positions[first + 1];
  const z0 = positions[first + 2];
  let x = 0;
  let y = 0;
  let z = 0;
  let ax = 0;
  let ay = 0;
  let az = 0;
  for (let corner = from + 1; corner < to; corner++) {
    const vertex = corners[corner] * 3;
    const bx = positions[vertex] - x0;
    const by = positions[vertex + 1] - y0;
    const bz = positions[vertex + 2] - z0;
    x += ay * bz - az * by;
    y += az * bx - ax * bz;
    z += ax * by - ay * bx;
    ax = bx;
    ay = by;
    az = bz;
  }
  setUnit(out, at, x, y, z);
}

/** Writes a direction as a unit vector, or as zeros if it is no direction, which gives false. */
export function setUnit(out: Float32Array, at: number, x: number, y: number, z: number): boolean {
  const scale = 1 / Math.sqrt(x * x + y * y + z * z);
  const valid = scale > 0 && scale < Infinity;
  out[at] = valid ? x * scale : 0;
  out[at + 1] = valid ? y * scale : 0;
  out[at + 2] = valid ? z * scale : 0;
  return valid;
}

const FLOAT32_EPSILON = 2 ** -23;
const normal = new Float32Array(3);

/**
 * Cuts the face with corners `from` to `to` into triangles of the same winding. Writes their corners from `out[at]`,
 * and gives where they end.
 */
export function triangulate(faces: Faces, from: number, to: number, out: Int32Array, at: number): number {
  const { positions, corners } = faces;
  const size = to - from;
  faceNormal(faces, from, to, normal, 0);
  // Drops the axis that the face most nearly faces, and orders the other two so that the face runs anticlockwise.
  let axis = Math.abs(normal[0]) > Math.abs(normal[1]) ? 0 : 1;
  if (Math.abs(normal[2]) > Math.abs(normal[axis])) axis = 2;
  const u = (axis + (normal[axis] < 0 ? 2 : 1)) % 3;
  const v = 3 - axis - u;

  // A fan from the first corner is right unless one of its triangles runs backwards by more than rounding explains.
  const hubU = positions[corners[from] * 3 + u];
  const hubV = positions[corners[from] * 3 + v];
  let folds = false;
  for (let corner = from + 1, lastU = 0, lastV = 0; corner < to && !folds; corner++) {
    const du = positions[corners[corner] * 3 + u] - hubU;
    const dv = positions[corners[corner] * 3 + v] - hubV;
    const reach = Math.abs(du) + Math.abs(dv);
    folds = lastV * du - lastU * dv > FLOAT32_EPSILON * reach * (reach + Math.abs(hubU) + Math.abs(hubV));
    lastU = du;
    lastV = dv;
  }

  if (folds && size > 4) {
    const outline = new Float32Array(size * 2);
    for (let i = 0; i < size; i++) {
      outline[i * 2] = positions[corners[from + i] * 3 + u];
      outline[i * 2 + 1] = positions[corners[from + i] * 3 + v];
    }
    for (const corner of earcut(outline)) out[at++] = from + corner;
    return at;
  }
  // A quad that folds has another diagonal.
  const hub = folds ? 1 : 0;
  for (let i = hub + 1; i < hub + size - 1; i++) {
    out[at++] = from + hub;
    out[at++] = from + (i % size);
    out[at++] = from + ((i + 1) % size);
  }
  return at;
}
