import { mat4, vec3 } from 'gl-matrix';
import { addBounds, centerOf, emptyBounds, isEmpty, sizeOf, type Bounds } from './bounds.js';
import { primitiveCount, toFloats, type Geometry } from './geometry.js';
import { LightNode } from './light.js';
import type { Material } from './material.js';
import type { Matrix, Vec3 } from './math.js';
import { Mesh } from './mesh.js';
import type { ModelData, Primitive } from './model-data.js';
import { Node } from './node.js';

/** What is needed to bound meshes that are turned, instanced or deformed. Only glTF has such. */
export interface Poser {
  posedBounds(mesh: Mesh): Bounds;
  posedPositions(mesh: Mesh): Float32Array;
}

/** glTF asks for points of a fixed, small size. */
const GLTF_POINT_PIXELS = 2;

/** One tag's copy of a model: its own nodes and meshes, over geometry that is shared. */
export class ModelInstance {
  /** From the file's coordinates to the tag's. */
  readonly root = new Node();
  /** One of each for every node of the data. */
  readonly nodes: Node[] = [];
  readonly meshesByNode: Mesh[][] = [];
  readonly meshes: Mesh[] = [];
  /** In the file's coordinates, at rest. Set by `survey`, as is the radius of a sphere about their middle. */
  readonly bounds = emptyBounds();
  radius = 0;
  /** How far the parts have been drawn apart, as a share of their distances from the middle. */
  explosion = 0;
  readonly #primitives: Primitive[] = [];

  constructor(readonly data: ModelData) {
    const origin = this.root.add(new Node());
    mat4.fromTranslation(origin.localMatrix, data.origin ?? [0, 0, 0]);
    for (const { name, parent, matrix, translation, rotation, scale, primitives, instances, light } of data.nodes) {
      const node = (this.nodes[parent ?? -1] ?? origin).add(new Node());
      if (matrix) mat4.copy(node.localMatrix, matrix);
      else {
        const [place, turn, size] = [translation ?? [0, 0, 0], rotation ?? [0, 0, 0, 1], scale ?? [1, 1, 1]];
        mat4.fromRotationTranslationScale(node.localMatrix, turn, place, size);
      }
      if (light) node.add(new LightNode(light));
      const meshes = primitives.map((primitive) => {
        const mesh = node.add(new Mesh(primitive.geometry, data.materials[primitive.material]));
        mesh.part = name;
        if (data.format.startsWith('gl')) mesh.pointSize = GLTF_POINT_PIXELS;
        if (instances) mesh.setInstances(instances);
        this.meshes.push(mesh);
        this.#primitives.push(primitive);
        return mesh;
      });
      this.nodes.push(node);
      this.meshesByNode.push(meshes);
    }
    this.root.place();
  }

  /** Works out `bounds` and `radius`. Call it before the model is put anywhere. */
  survey(poser?: Poser): void {
    for (const mesh of this.meshes) addBounds(this.bounds, poser?.posedBounds(mesh) ?? mesh.bounds);
    if (isEmpty(this.bounds)) Object.assign(this.bounds, { min: [0, 0, 0], max: [0, 0, 0] });
    const center = centerOf(this.bounds);
    const diagonal = vec3.length(sizeOf(this.bounds)) / 2;
    for (const mesh of this.meshes) {
      const corner = farthestCorner(mesh.bounds, center);
      if (corner <= this.radius) continue;
      const positions = poser?.posedPositions(mesh) ?? toFloats(mesh.geometry.attributes.position);
      const reach = mesh.instances ? corner : farthestVertex(positions, mesh.worldMatrix, center);
      // Vertices that are not drawn may lie anywhere.
      this.radius = Math.max(this.radius, Math.min(reach, corner, diagonal));
    }
  }

  orient(upAxis: 'y' | 'z', metresPerUnit: number): void {
    const matrix = mat4.fromScaling(this.root.localMatrix, [metresPerUnit, metresPerUnit, metresPerUnit]);
    if (upAxis === 'z') mat4.multiply(matrix, matrix, Z_UP);
    this.root.moved();
  }

  /** Gives each mesh its material under a variant, as `restyle` changes it. */
  dress(variant: number, restyle = (material: Material) => material): void {
    const materials = this.data.materials.map(restyle);
    this.#primitives.forEach(({ material, variants }, index) => {
      this.meshes[index].material = materials[variants?.[variant] ?? material];
    });
    this.root.world?.changed();
  }

  count(mode: Geometry['mode']): number {
    const drawn = ({ geometry, copies }: Mesh) => primitiveCount(geometry) * copies;
    return this.meshes.reduce((sum, mesh) => sum + (mesh.geometry.mode === mode ? drawn(mesh) : 0), 0);
  }
}

/** Turns +Z to +Y, and +Y to −Z. */
const Z_UP = [1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1];

const farthestCorner = ({ min, max }: Bounds, from: Vec3) =>
  Math.hypot(...from.map((term, axis) => Math.max(term - min[axis], max[axis] - term)));

function farthestVertex(positions: Float32Array, m: Matrix, from: Vec3): number {
  const [dx, dy, dz] = from.map((term, axis) => m[12 + axis] - term);
  let most = 0;
  for (let i = 0; i < positions.length; i += 3) {
    const x = m[0] * positions[i] + m[4] * positions[i + 1] + m[8] * positions[i + 2] + dx;
    const y = m[1] * positions[i] + m[5] * positions[i + 1] + m[9] * positions[i + 2] + dy;
    const z = m[2] * positions[i] + m[6] * positions[i + 1] + m[10] * positions[i + 2] + dz;
    const squared = x * x + y * y + z * z;
    if (squared > most) most = squared;
  }
  return Math.sqrt(most);
}
