// A coloured point cloud, as a binary PLY file.
import { seededRandom } from '../../test/support/random.js';
import { generatedFile } from '../harness/inputs.js';
import { PLY_POSITION, plyHeader, ringCamera, ringPoint } from './ring.js';

const POINT_BYTES = 16;
const SWEEPS = 2000;

/** In a scanner's order: sweep after sweep, with some noise. */
function points(count) {
  const { next: random } = seededRandom(1);
  const bytes = new Uint8Array(POINT_BYTES * count);
  const floats = new Float32Array(bytes.buffer);
  for (let at = 0; at < count; at++) {
    const [u, v] = [at / count + random() / SWEEPS, ((at * SWEEPS) / count + random() / 100) % 1];
    floats.set(ringPoint(u, v), 4 * at);
    bytes.set([200 * u, 120 + 130 * v, 200 * v, 255], POINT_BYTES * at + 12);
  }
  return bytes;
}

export function cloud(count) {
  const colors = ['red', 'green', 'blue', 'alpha'].map((name) => `property uchar ${name}`);
  const header = plyHeader('binary_little_endian', `element vertex ${count}`, ...PLY_POSITION, ...colors);
  const src = generatedFile(`cloud-${count}.ply`, () => [header, points(count)]);
  return { src, vertices: count, stride: POINT_BYTES, offset: header.length, camera: ringCamera };
}
