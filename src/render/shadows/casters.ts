import { mat4, vec3 } from 'gl-matrix';
import { addBounds, clearBounds, emptyBounds, isEmpty, type Bounds } from '../../scene/bounds.js';
import type { Geometry } from '../../scene/geometry.js';
import { createMaterial, type Material } from '../../scene/material.js';
import { identity } from '../../scene/math.js';
import type { Mesh } from '../../scene/mesh.js';
import { NO_SHADOW } from '../../scene/node.js';
import { World } from '../../scene/world.js';
import { formOf } from './convex.js';

/** What is blended casts a shadow where it is at least this opaque. */
const BLENDED_CUTOFF = 0.5;

/** What is not convex has limbs, whose shadows must show: it counts as this much of its size. */
const FEATURE_SHARE = 0.35;

/** By whether both sides are drawn. */
const SOLIDS = [false, true].map((doubleSided) => createMaterial({ shading: 'unlit', doubleSided }));
const cutOuts = new WeakMap<Material, Material>();

const shapeOf = ({ deformation, cut, geometry, material }: Mesh) =>
  deformation || cut || material.shader?.displaces ? 'other' : formOf(geometry);

/** The plainest material with the same outline as a mesh's own. Nothing, if the mesh casts no shadow. */
function standInFor(mesh: Mesh): Material | undefined {
  const { material, geometry } = mesh;
  const { alphaMode, opacity, maps, shader, transmission = 0 } = material;
  const linesOnly = geometry.mode !== 'triangles' || (mesh.edges && mesh.wireframe === 'only');
  if (mesh.flags & NO_SHADOW || linesOnly || material.additive || (transmission > 0.5 && !maps.transmission)) return;
  const alphaCutoff =
    alphaMode === 'opaque' ? 0 : alphaMode === 'mask' ? (material.alphaCutoff ?? 0.5) : BLENDED_CUTOFF;
  if (opacity < alphaCutoff) return;
  // A live picture changes unannounced, and a camera's would draw a frame of its own in the midst of a map.
  const live = maps.color && 'texture' in maps.color.image;
  const holed = alphaCutoff > 0 && !live && (maps.color || maps.alpha || geometry.attributes.color || shader);
  // Without its far side, a bulb lets out the light that is put inside it.
  if (!holed && !shader?.displaces) return SOLIDS[Number(shapeOf(mesh) !== 'convex')];
  if (!cutOuts.has(material)) {
    const outline = { opacity, alphaCutoff, shader, maps: live ? {} : { color: maps.color, alpha: maps.alpha } };
    cutOuts.set(material, { ...SOLIDS[1], ...outline, alphaMode: 'mask' });
  }
  return cutOuts.get(material);
}

const sizeOf = ({ min, max }: Bounds) => vec3.distance(min, max);
const instanceMatrix = identity();
const piece = emptyBounds();
let stamps = 0;

/** A mesh as it was when last looked at. */
export class Caster {
  /** Higher than any other at the time when its shadow last changed. */
  stamp = 0;
  standIn?: Material;
  /** Its largest instance, and all the others, in the mesh's own space. */
  readonly largest = emptyBounds();
  readonly others = emptyBounds();
  /** The mean of the logarithms of its instances' sizes, each as a share of the largest. */
  meanLogShare = 0;
  readonly #matrix = identity();
  #geometry?: Geometry;
  #instances?: Float32Array;
  #pose?: number;
  #cut?: number;

  constructor(readonly mesh: Mesh) {}

  update(time: number): void {
    const { mesh } = this;
    const standIn = mesh.visible ? standInFor(mesh) : undefined;
    // A page's shader may change with the clock.
    const pose = standIn?.shader ? time : mesh.deformation?.version;
    const reshaped = mesh.geometry !== this.#geometry || mesh.instances !== this.#instances || pose !== this.#pose;
    const cut = mesh.cut?.version;
    if (!reshaped && cut === this.#cut && standIn === this.standIn && mat4.exactEquals(mesh.worldMatrix, this.#matrix))
      return;
    this.stamp = ++stamps;
    this.standIn = standIn;
    this.#geometry = mesh.geometry;
    this.#instances = mesh.instances;
    this.#pose = pose;
    this.#cut = cut;
    mat4.copy(this.#matrix, mesh.worldMatrix);
    if (reshaped) this.#measure();
  }

  #measure(): void {
    const { instances, geometry, localBounds, deformation } = this.mesh;
    const { largest, others } = this;
    clearBounds(largest);
    clearBounds(others);
    this.meanLogShare = 0;
    if (!instances?.length || deformation) return void addBounds(largest, localBounds);
    let most = -1;
    let logSizes = 0;
    for (let at = 0; at < instances.length; at += 16) {
      for (let term = 0; term < 16; term++) instanceMatrix[term] = instances[at + term];
      const size = sizeOf(addBounds(clearBounds(piece), geometry.bounds, instanceMatrix));
      logSizes += Math.log(size || Math.max(most, 1));
      addBounds(others, size > most ? largest : piece);
      if (size > most) addBounds(clearBounds(largest), piece);
      most = Math.max(most, size);
    }
    this.meanLogShare = logSizes / this.mesh.copies - Math.log(most || 1);
  }
}

/** What casts shadows in a world, and where they can fall. */
export class Casters {
  /** Holds the meshes that cast, and no lights. */
  readonly world = new World();
  readonly list: Caster[] = [];
  /** Around all that casts. */
  readonly bounds = emptyBounds();
  /**
   * Every shadow is cast by or falls on something in here. It leaves out the largest thing if that cannot shadow
   * itself, so that a wide floor does not take the maps' resolution from what stands on it.
   */
  readonly detail = emptyBounds();
  /** The geometric mean of the sizes of the things in `detail`, in metres. */
  usualSize = 1;
  /** Counts up whenever any of this may have changed. */
  version = 0;
  #worldVersion = -1;
  /** Absent while no shadow depends on the clock alone. */
  #time?: number;
  readonly #byMesh = new WeakMap<Mesh, Caster>();
  readonly #floor = emptyBounds();

  standIn(mesh: Mesh): Material {
    return this.#byMesh.get(mesh)!.standIn!;
  }

  update({ meshes, version }: World, time: number): void {
    if (version === this.#worldVersion && (this.#time ?? time) === time) return;
    this.#worldVersion = version;
    this.#time = undefined;
    this.version++;
    const { list, bounds } = this;
    const casting = this.world.meshes;
    for (const mesh of casting) {
      if (meshes.has(mesh)) continue;
      casting.delete(mesh);
      // If it comes back it must count as new.
      this.#byMesh.delete(mesh);
    }
    clearBounds(bounds);
    let count = 0;
    for (const mesh of meshes) {
      let caster = this.#byMesh.get(mesh);
      if (!caster) this.#byMesh.set(mesh, (caster = new Caster(mesh)));
      caster.update(time);
      if (caster.standIn?.shader) this.#time = time;
      if (caster.standIn) addBounds(bounds, mesh.bounds);
      casting[caster.standIn ? 'add' : 'delete'](mesh);
      if (mesh.visible && !isEmpty(caster.largest)) list[count++] = caster;
    }
    list.length = count;
    this.#findDetail();
  }

  #findDetail(): void {
    const { list, detail } = this;
    let floor: Caster | undefined;
    let most = 0;
    let logSizes = 0;
    let pieces = 0;
    clearBounds(detail);
    clearBounds(this.#floor);
    for (let i = 0; i < list.length; i++) {
      const { mesh, largest, others, meanLogShare } = list[i];
      const size = sizeOf(addBounds(clearBounds(piece), largest, mesh.worldMatrix));
      if (!size) continue;
      const count = mesh.copies;
      logSizes += (Math.log(size * (shapeOf(mesh) === 'other' ? FEATURE_SHARE : 1)) + meanLogShare) * count;
      pieces += count;
      addBounds(detail, others, mesh.worldMatrix);
      addBounds(detail, size > most ? this.#floor : piece);
      if (size <= most) continue;
      addBounds(clearBounds(this.#floor), piece);
      floor = list[i];
      most = size;
    }
    if (floor && pieces > 1 && this.#leavesOut(floor)) {
      this.usualSize = Math.exp((logSizes - Math.log(most)) / (pieces - 1));
    } else {
      addBounds(detail, this.#floor);
      this.usualSize = Math.exp(logSizes / pieces);
    }
  }

  #leavesOut({ standIn, mesh }: Caster): boolean {
    if (!standIn) return true;
    const { min, max } = this.#floor;
    // A room shadows its own inside.
    let encloses = true;
    for (let axis = 0; axis < 3; axis++) {
      const middle = (this.detail.min[axis] + this.detail.max[axis]) / 2;
      encloses &&= middle > min[axis] && middle < max[axis];
    }
    const form = shapeOf(mesh);
    return form === 'flat' || (form === 'convex' && !encloses);
  }
}
