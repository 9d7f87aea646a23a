import type { Light } from '../../scene/light.js';
import { MAX_NODE_DEPTH, MAX_PARTS } from '../../scene/limits.js';
import { identity, type Vec3 } from '../../scene/math.js';
import type { NodeData } from '../../scene/model-data.js';
import { checkLimit } from '../limit.js';
import type { GltfJson, NodeJson, Terms } from './schema.js';
import { damaged, item, number, numbers, text } from './values.js';

/** glTF gives a node one parent, but some files share nodes, and a few levels of that make millions. */
const MAX_REPEATED_NODES = 100_000;

export interface Tree {
  /** Still without primitives, skins or instances. */
  nodes: NodeData[];
  /** The indices of the nodes that have a mesh to draw, each with its source. */
  drawn: [number, NodeJson][];
  /** For each of the file's nodes, the indices of the nodes that were made from it. */
  copies: number[][];
}

function readLight(terms: Terms | undefined): Light | undefined {
  if (!['directional', 'point', 'spot'].includes(terms?.type)) return;
  const { type, color, intensity, range, spot } = terms!;
  return {
    type,
    color: numbers(color, [1, 1, 1]).map((channel) => channel * number(intensity, 1)) as Vec3,
    range: number(range, 0) || undefined,
    innerAngle: number(spot?.innerConeAngle, 0),
    outerAngle: number(spot?.outerConeAngle, Math.PI / 4),
  };
}

/** Lists the nodes of the default scene, else of the first, else of the whole file. */
export function readTree(json: GltfJson): Tree {
  const sources: NodeJson[] = json.nodes ?? json.meshes?.map((_, mesh) => ({ mesh })) ?? [];
  checkLimit(sources.length, MAX_PARTS, 'nodes');
  const tree: Tree = { nodes: [], drawn: [], copies: [] };
  const { nodes, drawn, copies } = tree;
  const ancestors = new Set<NodeJson>();

  const visit = (index: number, inScene: boolean, parent?: number) => {
    const source = item(sources, index, 'node');
    if (ancestors.has(source)) throw damaged(`node ${index} is inside itself`);
    checkLimit(ancestors.size + 1, MAX_NODE_DEPTH, 'levels of nodes');
    checkLimit(nodes.length - sources.length, MAX_REPEATED_NODES, 'repeated nodes');
    const { mesh, matrix, translation, rotation, scale } = source;
    const node: NodeData = { name: text(source.name), parent, primitives: [] };
    if (matrix) node.matrix = numbers(matrix, identity());
    else {
      node.translation = numbers(translation, [0, 0, 0]);
      node.rotation = numbers(rotation, [0, 0, 0, 1]);
      node.scale = numbers(scale, [1, 1, 1]);
    }
    if (inScene) {
      const lights = json.extensions?.KHR_lights_punctual?.lights;
      node.light = readLight(lights?.[source.extensions?.KHR_lights_punctual?.light]);
      if (mesh != null) {
        const { name } = item(json.meshes, mesh, 'mesh');
        node.name ||= text(name) || `mesh_${mesh}`;
        drawn.push([nodes.length, source]);
      }
    }
    const own = nodes.push(node) - 1;
    (copies[index] ??= []).push(own);
    ancestors.add(source);
    for (const child of source.children ?? []) visit(child, inScene, own);
    ancestors.delete(source);
  };

  const children = new Set(sources.flatMap((source) => source.children ?? []));
  const roots = [...sources.keys()].filter((index) => !children.has(index));
  for (const root of (json.scenes?.[json.scene!] ?? json.scenes?.[0])?.nodes ?? roots) visit(root, true);
  // Some exporters leave the skeleton out of the scene. It is needed, but what hangs on it is not drawn.
  const skins = new Set(drawn.map(([, { skin }]) => json.skins?.[skin!]));
  if ([...skins].some((skin) => skin?.joints?.some((joint) => !copies[joint]))) {
    for (const root of roots) if (!copies[root]) visit(root, false);
  }
  return tree;
}
