import { MOST_MEMBERS, type Batch } from '../../scene/batch.js';
import type { Camera } from '../../scene/camera.js';
import { cornerCount, vertexCount, type Geometry } from '../../scene/geometry.js';
import { gatherVertices, indexList } from '../../scene/shapes/vertices.js';
import type { Frame } from '../frame.js';
import type { FrameShader } from '../shader.js';
import { atCorners, isEvenlyLit } from './corner-shading.js';
import { inputsOf } from './inputs.js';
import type { Lighting } from './lighting.js';
import { memberGlsl, memberTexture } from './member-rows.js';
import { MeshDraw } from './mesh-draw.js';

/** A GPU runs vertices in groups of 32 to 128, and an instance that is smaller leaves the rest of its group idle. */
const MOST_COPIED_VERTICES = 127;
/** So few instances cost less than making the copies. */
const MOST_TINY_INSTANCES = 16;

const copies = new WeakMap<Geometry, Pick<Geometry, 'attributes' | 'indices'>>();

/** A tiny geometry's vertices, once for each member that a batch may have. */
function copiesOf(geometry: Geometry) {
  if (!copies.has(geometry)) {
    const { attributes, indices } = geometry;
    const vertices = vertexCount(geometry);
    const sources = new Uint32Array(vertices * MOST_MEMBERS).map((_, vertex) => vertex % vertices);
    const corners = cornerCount(geometry);
    const list = indexList(corners * MOST_MEMBERS, sources.length);
    for (let copy = 0, at = 0; copy < MOST_MEMBERS; copy++) {
      for (let corner = 0; corner < corners; corner++) list[at++] = copy * vertices + (indices?.[corner] ?? corner);
    }
    copies.set(geometry, { attributes: gatherVertices(attributes, sources), indices: list });
  }
  return copies.get(geometry)!;
}

const rows = new Float32Array(MOST_MEMBERS * 16);

/** Draws those members of a batch that are in sight, with one call. Their data goes up only when it changes. */
export class BatchDraw extends MeshDraw {
  declare protected readonly mesh: Batch;
  protected override copyGlsl = memberGlsl;
  /** The members that the texture holds. */
  #slots = new Int16Array(0);
  #count = 0;
  /** Those of the picture's four sides that cut through the batch, in its own space. Each is a normal and an offset. */
  readonly #planes = new Float64Array(16);
  #planeCount = 0;
  #copied = false;

  protected override get instances(): undefined {
    return undefined;
  }

  override prepare(frame: Frame, lighting: Lighting): boolean {
    const { mesh, geometry, call, own } = this;
    const vertices = (own.verticesPerCopy = vertexCount(geometry));
    if (!this.#copied && vertices <= MOST_COPIED_VERTICES && mesh.members.length > MOST_TINY_INSTANCES) {
      const { attributes, indices } = copiesOf(geometry);
      this.inputs = inputsOf(attributes);
      this.indices = indices;
      this.#copied = true;
    }
    if (this.#slots.length < mesh.members.length) this.#slots = new Int16Array(mesh.boxes.length / 6);
    const texture = (own.members = memberTexture(frame.gpu, this.#slots));
    if (!super.prepare(frame, lighting)) return false;

    const stale = texture.shown !== mesh.instances;
    if (((this.#findPlanes(frame.camera) || stale) && this.#cull()) || stale) {
      texture.shown = mesh.instances;
      texture.bind();
      this.#upload(frame.gpu.gl);
    }
    call.count = cornerCount(geometry) * (this.#copied ? this.#count : 1);
    call.instances = this.#copied ? 1 : this.#count;
    return this.#count > 0;
  }

  protected override adapt(shader: FrameShader, frame: Frame): FrameShader {
    const { mesh, geometry, material } = this;
    const crowd = this.#copied && geometry.faceted && geometry === mesh.geometry;
    return crowd && isEvenlyLit(frame, mesh, material) ? atCorners(shader) : shader;
  }

  /** Gives whether they have changed (planes after Gribb and Hartmann, 2001). */
  #findPlanes({ viewProjection: matrix, position }: Camera): boolean {
    const { worldMatrix, localBounds } = this.mesh;
    const { min, max } = localBounds;
    const planes = this.#planes;
    let count = 0;
    let changed = false;
    for (let side = 0; side < 4; side++) {
      const row = side >> 1;
      const sign = side & 1 ? -1 : 1;
      const x = matrix[3] + sign * matrix[row];
      const y = matrix[7] + sign * matrix[4 + row];
      const z = matrix[11] + sign * matrix[8 + row];
      const offset =
        matrix[15] +
        sign * matrix[12 + row] +
        x * (worldMatrix[12] - position[0]) +
        y * (worldMatrix[13] - position[1]) +
        z * (worldMatrix[14] - position[2]);
      if (offset + x * (x > 0 ? min : max)[0] + y * (y > 0 ? min : max)[1] + z * (z > 0 ? min : max)[2] >= 0) continue;
      for (let term = 0, at = count++ * 4; term < 4; term++, at++) {
        const value = term === 0 ? x : term === 1 ? y : term === 2 ? z : offset;
        changed ||= planes[at] !== value;
        planes[at] = value;
      }
    }
    changed ||= count !== this.#planeCount;
    this.#planeCount = count;
    return changed;
  }

  /** Gives whether other members are in sight than were. */
  #cull(): boolean {
    const { members, boxes } = this.mesh;
    const planes = this.#planes;
    const slots = this.#slots;
    let count = 0;
    let changed = false;
    for (let slot = 0, at = 0; slot < members.length; slot++, at += 6) {
      let seen = true;
      for (let p = 0; seen && p < this.#planeCount * 4; p += 4) {
        let distance = planes[p + 3];
        for (let axis = 0; axis < 3; axis++)
          distance += planes[p + axis] * boxes[at + axis + (planes[p + axis] > 0 ? 3 : 0)];
        seen = distance >= 0;
      }
      if (!seen) continue;
      changed ||= slots[count] !== slot;
      slots[count++] = slot;
    }
    changed ||= count !== this.#count;
    this.#count = count;
    return changed;
  }

  #upload(gl: WebGL2RenderingContext): void {
    const { instances, colors } = this.mesh;
    for (let row = 0; row < this.#count; row++) {
      const slot = this.#slots[row];
      for (let axis = 0; axis < 3; axis++) {
        for (let column = 0; column < 4; column++)
          rows[row * 16 + axis * 4 + column] = instances![slot * 16 + column * 4 + axis];
        rows[row * 16 + 12 + axis] = colors[slot * 3 + axis];
      }
    }
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 4, this.#count, gl.RGBA, gl.FLOAT, rows);
  }
}
