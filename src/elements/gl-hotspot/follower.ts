import { mat4, vec3 } from 'gl-matrix';
import { Rig } from '../../scene/animation/rig.js';
import { addBounds, centerOf, emptyBounds } from '../../scene/bounds.js';
import { identity, type Vec3 } from '../../scene/math.js';
import type { Mesh } from '../../scene/mesh.js';
import type { ModelData } from '../../scene/model-data.js';
import { ModelInstance } from '../../scene/model-instance.js';
import type { Node } from '../../scene/node.js';
import { posedBounds, posedPositions, poseVertices } from '../../scene/queries/posed.js';
import { warn } from '../core/events.js';
import type { Tag } from '../core/tag.js';
import { modelAround } from '../model/model-around.js';
import type { GlHotspot } from './gl-hotspot.js';

/** A point in the space of a model's node or mesh. On a mesh that bends, it is measured from a vertex. */
interface Anchor {
  node: Node;
  offset: Vec3;
  vertex?: number;
}

const restCopies = new WeakMap<ModelData, ModelInstance>();

/** A copy of a model that nothing moves, in the file's own coordinates. */
function restCopyOf(data: ModelData): ModelInstance {
  if (!restCopies.has(data)) {
    const copy = new ModelInstance(data);
    new Rig(data, copy.nodes, copy.meshesByNode).refresh();
    restCopies.set(data, copy);
  }
  return restCopies.get(data)!;
}

const into = (node: Node, point: Vec3) =>
  vec3.transformMat4([0, 0, 0], point, mat4.invert([], node.worldMatrix) ?? identity()) as Vec3;

function nearestVertex(mesh: Mesh, point: Vec3): [vertex: number, offset: Vec3] {
  const positions = posedPositions(mesh);
  let [nearest, least] = [0, Infinity];
  for (let at = 0; at < positions.length; at += 3) {
    const gap =
      (positions[at] - point[0]) ** 2 + (positions[at + 1] - point[1]) ** 2 + (positions[at + 2] - point[2]) ** 2;
    if (gap < least) [nearest, least] = [at, gap];
  }
  return [nearest / 3, vec3.subtract(point, point, positions.subarray(nearest, nearest + 3)) as Vec3];
}

/** `wanted` is in the file's coordinates. Of several parts of one name, the nearest to it is taken. */
function anchorIn(instance: ModelInstance, name: string, wanted?: Vec3): Anchor | undefined {
  const rest = restCopyOf(instance.data);
  let best: Anchor | undefined;
  let least = Infinity;
  instance.data.nodes.forEach((data, index) => {
    if (data.name.trim() !== name) return;
    const meshes = rest.meshesByNode[index];
    const middle = meshes.length
      ? centerOf(meshes.reduce((all, mesh) => addBounds(all, posedBounds(mesh)), emptyBounds()))
      : (rest.nodes[index].worldMatrix.slice(12, 15) as Vec3);
    const point = wanted ?? middle;
    // A joint or a group has no mesh, and is followed itself.
    for (const [slot, mesh] of meshes.length ? meshes.entries() : [[0, undefined] as const]) {
      const local = into(rest.nodes[index], point);
      const [vertex, offset] = mesh?.deformation ? nearestVertex(mesh, local) : [undefined, local];
      const gap = vertex === undefined ? vec3.distance(point, middle) : vec3.length(offset);
      if (gap >= least) continue;
      least = gap;
      best = { node: instance.meshesByNode[index][slot] ?? instance.nodes[index], offset, vertex };
    }
  });
  return best;
}

/** Carries a hotspot's point along with the part that it follows. */
export class Follower {
  readonly #hotspot: GlHotspot;
  /** What `#anchor` was found for. */
  #terms: unknown[] = [];
  #anchor?: Anchor;

  constructor(hotspot: GlHotspot) {
    this.#hotspot = hotspot;
  }

  /** From the point at rest, in the world. Gives whether there is a part in sight to follow. */
  carry(point: Vec3): boolean {
    const { node, values, home } = this.#hotspot;
    const around = modelAround(node);
    const models = around
      ? [around]
      : [...home.host.querySelectorAll<Tag>('gl-model')].map((tag) => modelAround(tag.node));
    const terms = models.flatMap((model) => [model?.instance, model?.values.unit, model?.values.upAxis]);
    if (terms.some((term, index) => term !== this.#terms[index])) {
      this.#terms = terms;
      const instances = models.flatMap((model) => model?.instance ?? []);
      const given = Object.hasOwn(values, 'position');
      [this.#anchor] = instances.flatMap(
        (each) => anchorIn(each, values.follow, given ? into(each.root, point) : undefined) ?? [],
      );
      if (!this.#anchor && instances.length && instances.length === models.length) {
        const problem = `follow="${values.follow}" was ignored: expected one of the model's parts.`;
        queueMicrotask(() => warn(this.#hotspot, 'attribute', problem));
      }
    }
    if (!this.#anchor) return true;
    const { node: part, offset, vertex } = this.#anchor;
    vec3.copy(point, offset);
    if (vertex !== undefined) vec3.add(point, point, poseVertices(part as Mesh, 'position', vertex, vertex + 1));
    vec3.transformMat4(point, point, part.worldMatrix);
    return part.visible;
  }
}
