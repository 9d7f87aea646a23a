import { mat4 } from 'gl-matrix';
import { emptyBounds } from '../bounds.js';
import { identity } from '../math.js';
import type { Deformation, Mesh } from '../mesh.js';
import type { Channel, Clip, ModelData, Skin } from '../model-data.js';
import type { Node } from '../node.js';
import { bend } from './bend.js';
import { boundDeformed } from './deformed-bounds.js';
import { sample } from './sample.js';

type Pose = Record<Channel['path'], number[]>;

/** A node, with its terms at rest and at present. */
interface Part {
  node: Node;
  rest: Pose;
  pose: Pose;
  restMatrix: number[];
  /** A clip has set its weights or its place, or just its place, since it was last at rest. */
  posed?: boolean;
  placed?: boolean;
}

interface Deformer {
  part: Part;
  mesh: Mesh;
  deformation: Deformation;
  skin?: Skin;
  /** The version that the mesh's bounds are for. */
  bounded?: number;
  /** The first of a node's meshes works out the deformation that they share. */
  leads: boolean;
}

const PATHS = ['translation', 'rotation', 'scale', 'weights'] as const;

const toMesh = identity();
const matrix = identity();

/** Copies values, and tells whether that changed anything. */
function store(target: Float32Array, offset: number, values: number[]): boolean {
  let changed = false;
  for (let i = 0; i < values.length && offset + i < target.length; i++) {
    changed ||= target[offset + i] !== Math.fround(values[i]);
    target[offset + i] = values[i];
  }
  return changed;
}

function copy(target: number[], source: ArrayLike<number>, offset = 0, count = source.length): number[] {
  for (let i = 0; i < count; i++) target[i] = source[offset + i];
  return target;
}

/** Poses one copy of a model. Call `pose`, then `World.update`, then `refresh`; a model at rest needs `refresh` too. */
export class Rig {
  readonly #parts: Part[];
  readonly #deformers: Deformer[] = [];

  /** `nodes` and `meshes` have an entry for each of the model's nodes, which must be at rest. */
  constructor(model: ModelData, nodes: Node[], meshes: Mesh[][]) {
    this.#parts = model.nodes.map((data, index) => {
      const { translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1] } = data;
      const targets = Math.max(0, ...meshes[index].map(({ geometry }) => geometry.morphTargets?.length ?? 0));
      const weights = Array.from({ length: targets }, (_, target) => data.weights?.[target] ?? 0);
      const rest = { translation, rotation, scale, weights };
      const node = nodes[index];
      const part = { node, rest, pose: structuredClone(rest), restMatrix: [...node.localMatrix] };

      const skin = model.skins?.[data.skin ?? -1];
      const shared: (Deformation | undefined)[] = [];
      for (const mesh of meshes[index]) {
        const { joints, weights } = mesh.geometry.attributes;
        const ownSkin = joints && weights && skin;
        if (!ownSkin && !targets) continue;
        const kind = ownSkin ? 1 : 0;
        const leads = !shared[kind];
        const deformation =
          (mesh.deformation =
          shared[kind] ??=
            {
              joints: ownSkin && new Float32Array(ownSkin.joints.length * 16),
              weights: targets ? new Float32Array(targets) : undefined,
              version: 0,
              bend,
            });
        mesh.localBounds = emptyBounds();
        this.#deformers.push({ part, mesh, deformation, skin: ownSkin, leads });
      }
      return part;
    });
  }

  /** Shows each clip at its own time. What no clip drives is at rest, and where two drive a term the later wins. */
  pose(clips: Clip[], seconds: number[]): void {
    const parts = this.#parts;
    for (const part of parts) {
      if (!part.posed) continue;
      for (const path of PATHS) copy(part.pose[path], part.rest[path]);
      if (part.placed) copy(part.node.localMatrix, part.restMatrix);
      part.posed = part.placed = false;
      part.node.moved();
    }
    for (let clip = 0; clip < clips.length; clip++) {
      for (const channel of clips[clip].channels) {
        const part = parts[channel.node];
        sample(part.pose[channel.path], channel, seconds[clip]);
        part.posed = true;
        part.placed ||= channel.path !== 'weights';
      }
    }
    for (const { node, pose, posed, placed } of parts) {
      if (placed) mat4.fromRotationTranslationScale(node.localMatrix, pose.rotation, pose.translation, pose.scale);
      if (posed) node.moved();
    }
  }

  /** Brings the deformations and bounds of skinned and morphed meshes up to date with the nodes' world matrices. */
  refresh(): void {
    for (const deformer of this.#deformers) {
      const { mesh, deformation } = deformer;
      if (deformer.leads && this.#deform(deformer)) deformation.version++;
      if (deformer.bounded === deformation.version) continue;
      deformer.bounded = deformation.version;
      boundDeformed(mesh.localBounds, mesh);
      mesh.updateBounds();
      // What was derived from the old bounds is stale. Not `changed`, which would ask for another frame.
      if (mesh.world) mesh.world.version++;
    }
  }

  #deform({ part, skin, deformation: { joints, weights } }: Deformer): boolean {
    let changed = !!weights && store(weights, 0, part.pose.weights);
    // glTF ignores the transform of a skinned mesh's node, so the joints undo it.
    if (!skin || !mat4.invert(toMesh, part.node.worldMatrix)) return changed;
    for (let joint = 0; joint < skin.joints.length; joint++) {
      copy(matrix, skin.inverseBindMatrices, joint * 16, 16);
      mat4.multiply(matrix, this.#parts[skin.joints[joint]].node.worldMatrix, matrix);
      if (store(joints!, joint * 16, mat4.multiply(matrix, toMesh, matrix) as number[])) changed = true;
    }
    return changed;
  }
}
