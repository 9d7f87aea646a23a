import { cached } from '../../gl/cache.js';
import type { Uniforms } from '../../gl/draw.js';
import type { Gpu } from '../../gl/gpu.js';
import { Texture } from '../../gl/texture.js';
import { vertexCount, type Geometry } from '../../scene/geometry.js';
import type { Deformation } from '../../scene/mesh.js';
export { default as glsl } from './deform.glsl';

/** The shader's `morphs` has room for this many targets at once. The strongest are taken. */
const MOST_ACTIVE_MORPHS = 64;
const JOINTS_PER_ROW = 256;

/** Each target's offsets of position, normal and tangent, as one long run of texels. */
const morphTexture = cached((gpu, geometry: Geometry) => {
  const { gl } = gpu;
  const floats = vertexCount(geometry) * 3;
  const targets = geometry.morphTargets!;
  const blocks = morphBlocks(geometry);
  const texels = (floats / 3) * blocks * targets.length;
  const width = Math.min(texels, gpu.maxSize);
  const height = Math.ceil(texels / width);
  const packed = new Float32Array(width * height * 3);
  targets.forEach(({ position, normal, tangent }, index) => {
    if (position) packed.set(position, index * blocks * floats);
    if (normal) packed.set(normal, (index * blocks + 1) * floats);
    if (tangent) packed.set(tangent, (index * blocks + 2) * floats);
  });
  const texture = new Texture(gpu, width, height, { format: gl.RGB32F, texelBytes: 12, nearest: true });
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGB, gl.FLOAT, packed);
  return texture;
});

const morphBlocks = ({ morphTargets }: Geometry) =>
  morphTargets!.reduce((most, { normal, tangent }) => Math.max(most, tangent ? 3 : normal ? 2 : 1), 1);

/** A texture, since uniforms hold only some 60 matrices on a phone. */
const jointTexture = cached((gpu, joints: Float32Array) => {
  const count = joints.length / 16;
  const [width, height] = [Math.min(count, JOINTS_PER_ROW) * 4, Math.ceil(count / JOINTS_PER_ROW)];
  const texture = new Texture(gpu, width, height, { format: gpu.gl.RGBA32F, texelBytes: 16, nearest: true });
  return Object.assign(texture, { version: -1 });
});

export function defines(geometry: Geometry, { joints, weights }: Deformation): string {
  const morphs = weights && geometry.morphTargets?.length;
  const skin = joints && geometry.attributes.joints && geometry.attributes.weights;
  return (
    (skin ? `#define SKIN ${geometry.attributes.joints1 ? 8 : 4}\n` : '') +
    (morphs ? `#define MORPH_BLOCKS ${morphBlocks(geometry)}\n` : '')
  );
}

/** Puts a mesh's present pose among its uniforms. */
export function use(gpu: Gpu, geometry: Geometry, { joints, weights, version }: Deformation, uniforms: Uniforms): void {
  const { gl } = gpu;
  if (joints) {
    const texture = (uniforms.jointMatrices = jointTexture(gpu, joints));
    if (texture.version !== version) {
      texture.version = version;
      texture.bind();
      for (let row = 0, start = 0; start < joints.length; row++, start += JOINTS_PER_ROW * 16) {
        const width = Math.min(texture.width, (joints.length - start) / 4);
        gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, row, width, 1, gl.RGBA, gl.FLOAT, joints, start);
      }
    }
  }
  if (weights && geometry.morphTargets?.length) {
    const active = (uniforms.morphs ??= new Float32Array(MOST_ACTIVE_MORPHS * 2)) as Float32Array;
    uniforms.morphOffsets = morphTexture(gpu, geometry);
    uniforms.morphVertices = vertexCount(geometry);
    uniforms.morphCount = listStrongest(weights, geometry.morphTargets.length, active);
  }
}

/** Writes pairs of a target and its weight, and gives how many. */
function listStrongest(weights: Float32Array, targets: number, pairs: Float32Array): number {
  let count = 0;
  for (let target = 0; target < targets; target++) {
    if (!weights[target]) continue;
    let slot = count;
    if (count < MOST_ACTIVE_MORPHS) count++;
    else {
      slot = 0;
      for (let i = 1; i < count; i++) if (Math.abs(pairs[i * 2 + 1]) < Math.abs(pairs[slot * 2 + 1])) slot = i;
      if (Math.abs(pairs[slot * 2 + 1]) >= Math.abs(weights[target])) continue;
    }
    pairs[slot * 2] = target;
    pairs[slot * 2 + 1] = weights[target];
  }
  return count;
}
