import { addBounds, centerOf, clearBounds, emptyBounds, sizeOf } from './bounds.js';
import { cornerCount, vertexCount, type Attributes, type Geometry } from './geometry.js';
import type { Material } from './material.js';
import { Mesh } from './mesh.js';

/** A larger mesh keeps the GPU busy for longer than its draw call takes. */
const MOST_VERTICES = 1000;
/** Few enough that packs can still be culled and drawn from the nearest, and that their indices fit 16 bits. */
const MOST_MEMBERS = 64;
const LEAST_MEMBERS = 4;
/** Parts that share a geometry each get a copy, and this bounds what a small file can make of that. */
const MOST_VERTICES_IN_ALL = 4e6;
/** Steps of a member's metalness, which shares a number with its roughness. `batch.glsl` has it too. */
const METAL_STEPS = 1023;

const images = new WeakMap<object, number>();
let lastImage = 0;
const looks = new WeakMap<Material, string>();

/** Equal for materials that differ only in what a member may have of its own. */
function lookOf(material: Material): string {
  if (!looks.has(material)) {
    const serialOf = (image: object) => images.get(image) ?? (images.set(image, ++lastImage), lastImage);
    const shared = { ...material, name: 0, color: 0, metallic: 0, roughness: 0 };
    looks.set(
      material,
      JSON.stringify(shared, (key, value) => (key === 'image' ? serialOf(value) : value)),
    );
  }
  return looks.get(material)!;
}

/** What is blended or refracts is sorted one by one, and lines and caps are drawn from a mesh's own buffers. */
const isPlain = ({ material, edges, cut }: Mesh) =>
  material.alphaMode !== 'blend' && !material.transmission && !edges && !cut;

/** The vertices of several geometries of one layout in a row. `joints` holds which of them each vertex is from. */
function join(geometries: Geometry[]): Geometry {
  const total = (count: (geometry: Geometry) => number) =>
    geometries.reduce((sum, geometry) => sum + count(geometry), 0);
  const vertices = total(vertexCount);
  const indices = new Uint16Array(total(cornerCount));
  const members = new Float32Array(vertices);
  const attributes = { joints: { data: members, size: 1 } } as Attributes;
  for (const [name, first] of Object.entries(geometries[0].attributes) as [
    keyof Attributes,
    Attributes['position'],
  ][]) {
    if (!first || /joints|weights/.test(name)) continue;
    const stride = first.stride ?? first.size;
    const data = new (first.data.constructor as Float32ArrayConstructor)(vertices * stride);
    let at = 0;
    for (const geometry of geometries) {
      const length = vertexCount(geometry) * stride;
      const own = geometry.attributes[name]!.data;
      data.set(own.length > length ? own.subarray(0, length) : own, at);
      at += length;
    }
    attributes[name] = { ...first, data };
  }
  let [start, at] = [0, 0];
  geometries.forEach((geometry, member) => {
    const own = geometry.indices;
    for (let corner = 0, corners = cornerCount(geometry); corner < corners; corner++)
      indices[at++] = start + (own ? own[corner] : corner);
    members.fill(member, start, (start += vertexCount(geometry)));
  });
  const [solid, { srgbColors }] = [geometries.every((geometry) => geometry.solid), geometries[0]];
  return { mode: 'triangles', attributes, indices, bounds: emptyBounds(), solid, srgbColors };
}

/** Which of a model's meshes a pack draws, and their geometry. Tags that show the same file share these. */
export interface PackPlan {
  members: number[];
  geometry: Geometry;
}

/** Groups small meshes that look alike and lie near each other. */
export function planPacks(meshes: Mesh[]): PackPlan[] {
  const kinds = new Map<string, number[]>();
  let room = MOST_VERTICES_IN_ALL;
  meshes.forEach((mesh, index) => {
    const { geometry, material, mirrored } = mesh;
    const vertices = vertexCount(geometry);
    const rigid = geometry.mode === 'triangles' && !mesh.deformation && !mesh.instances;
    if (!rigid || vertices > MOST_VERTICES || !isPlain(mesh) || (room -= vertices) < 0) return;
    let kind = `${lookOf(material)}${mirrored}${geometry.srgbColors}`;
    for (const [name, each] of Object.entries(geometry.attributes)) {
      if (each) kind += name + each.data.constructor.name + each.size + each.stride + each.normalized;
    }
    if (!kinds.get(kind)?.push(index)) kinds.set(kind, [index]);
  });

  const centers = meshes.map(({ bounds }) => centerOf(bounds));
  const split = (members: number[]): PackPlan[] => {
    if (members.length < LEAST_MEMBERS) return [];
    if (members.length <= MOST_MEMBERS)
      return [{ members, geometry: join(members.map((index) => meshes[index].geometry)) }];
    const size = sizeOf(members.reduce((all, index) => addBounds(all, meshes[index].bounds), emptyBounds()));
    const axis = Math.max(size.indexOf(Math.max(...size)), 0);
    members.sort((a, b) => centers[a][axis] - centers[b][axis]);
    return [...split(members.slice(0, members.length >> 1)), ...split(members.slice(members.length >> 1))];
  };
  return [...kinds.values()].flatMap(split);
}

/**
 * Draws many small parts in one call. Only the GPU sees it: the parts stay meshes of their own, which move, hide, take
 * colours and are picked one by one, and they are drawn that way again whenever they stop being alike.
 */
export class Pack extends Mesh {
  /** For each member, as `batch.glsl` reads them. */
  readonly rows: Float32Array;
  /** Counts up whenever they change. */
  version = 0;
  #look?: string;

  constructor(
    geometry: Geometry,
    readonly members: Mesh[],
  ) {
    super(geometry, members[0].material);
    this.rows = new Float32Array(members.length * 16);
  }

  /** Call when anything may have changed, with the members' world up to date. */
  follow(): void {
    const { members, bounds, worldMatrix: origin } = this;
    const [{ material, mirrored, worldMatrix }] = members;
    const look = lookOf(material);
    const alike = members.every(
      (mesh) => isPlain(mesh) && mesh.mirrored === mirrored && lookOf(mesh.material) === look,
    );
    for (const mesh of members) mesh.pack = alike ? this : undefined;
    this.visible = alike && members.some((mesh) => mesh.visible);
    if (!this.visible) return;
    if (look !== this.#look) this.material = { ...material, color: [1, 1, 1] };
    this.#look = look;
    this.mirrored = mirrored;
    for (let axis = 12; axis < 15; axis++) origin[axis] = worldMatrix[axis];
    clearBounds(bounds);
    members.forEach((mesh, slot) => {
      const { color, metallic, roughness } = mesh.material;
      if (mesh.visible) addBounds(bounds, mesh.bounds);
      for (let axis = 0; axis < 3; axis++) {
        for (let column = 0; column < 4; column++) {
          const term = mesh.worldMatrix[column * 4 + axis] - (column === 3 ? origin[12 + axis] : 0);
          // A hidden member shrinks to a point.
          this.#write(slot * 16 + axis * 4 + column, mesh.visible ? term : 0);
        }
        this.#write(slot * 16 + 12 + axis, color[axis]);
      }
      this.#write(slot * 16 + 15, Math.round(metallic * METAL_STEPS) + Math.min(Math.max(roughness, 0), 1) / 2);
    });
  }

  #write(at: number, value: number): void {
    if (this.rows[at] === Math.fround(value)) return;
    this.rows[at] = value;
    this.version++;
  }
}
