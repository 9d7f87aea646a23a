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
