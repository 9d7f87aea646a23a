import { mat4 } from 'gl-matrix';
import { isMirror } from '../../scene/math.js';
import type { Channel, Clip, NodeData } from '../../scene/model-data.js';
import type { Accessors } from './accessors.js';
import type { GltfFile } from './file.js';
import type { Tree } from './nodes.js';
import { damaged, item, memoized, numbers, text } from './values.js';

const SIZES = new Map(Object.entries({ translation: 3, rotation: 4, scale: 3, weights: 1 }));

/** glTF forbids an animated node a matrix, but files have one: this gives it a translation, rotation and scale. */
function splitMatrix(node: NodeData): void {
  const { matrix } = node;
  if (!matrix) return;
  const mirror = isMirror(matrix) ? -1 : 1;
  const unmirrored = matrix.map((term, i) => (i < 3 ? term * mirror : term));
  const [rotation, translation, scale] = [[], [], []] as number[][];
  mat4.decompose(rotation, translation, scale, unmirrored);
  scale[0] *= mirror;
  Object.assign(node, { matrix: undefined, rotation: numbers(rotation, [0, 0, 0, 1]), translation, scale });
}

/** Starts the downloads of the animations that move the tree's nodes, and gives a function that reads them. */
export function startClips(file: GltfFile, accessors: Accessors, { nodes, copies }: Tree): () => Promise<Clip[]> {
  const animations = (file.json.animations ?? []).map(({ name, channels = [], samplers = [] }) => {
    const used = channels.filter(({ target }) => copies[target?.node as number] && SIZES.has(target.path));
    accessors.prefetch(used.flatMap(({ sampler }) => [samplers[sampler]?.input, samplers[sampler]?.output]));
    return { name, used, samplers };
  });
  const inOrder = memoized((times: Float32Array) => times.every((time, i) => isFinite(time) && !(time < times[i - 1])));

  return async () => {
    const clips: Clip[] = [];
    for (const [index, { name, used, samplers }] of animations.entries()) {
      const clip: Clip = { name: text(name) || `animation_${index}`, duration: 0, channels: [] };
      for (const { sampler, target } of used) {
        // About what a channel takes: a shared node has one for each of its copies.
        file.claim(1024 * copies[target.node!].length);
        await file.attempt(async () => {
          const { input, output, interpolation: mode } = item(samplers, sampler, 'animation sampler');
          const path = target.path as Channel['path'];
          const interpolation = mode === 'STEP' || mode === 'CUBICSPLINE' ? mode : 'LINEAR';
          const times = await accessors.floats(input, 1);
          const values = await accessors.floats(output, SIZES.get(path)!);
          const perKey = values.length / times.length / (interpolation === 'CUBICSPLINE' ? 3 : 1);
          for (const node of copies[target.node!]) {
            const size = path === 'weights' ? nodes[node].weights?.length : SIZES.get(path);
            if (!size) continue;
            if (perKey !== size || !inOrder(times)) throw damaged(`animation "${clip.name}" has invalid keys`);
            if (path !== 'weights') splitMatrix(nodes[node]);
            clip.channels.push({ node, path, interpolation, times, values });
            clip.duration = Math.max(clip.duration, times[times.length - 1]);
          }
        });
      }
      if (clip.channels.length) clips.push(clip);
    }
    return clips;
  };
}
