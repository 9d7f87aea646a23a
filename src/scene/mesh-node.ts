import { mat4 } from 'gl-matrix';
import { Batch } from './batch.js';
import { addBounds, emptyBounds, sizeOf } from './bounds.js';
import type { Geometry } from './geometry.js';
import type { Material } from './material.js';
import type { Vec3 } from './math.js';
import { Mesh } from './mesh.js';
import { Node } from './node.js';

export type Strokes = Partial<Pick<Mesh, 'wireframe' | 'edges' | 'pointSize' | 'squarePoints' | 'lineWidth'>>;

/** All of how a node looks but its size and its colour. For one world only, and never changed once made. */
export class Style {
  /** By the flags of their members. */
  readonly #batches: Batch[][] = [];
  readonly #batched: boolean;

  /** The material's colour is white, as each node's own multiplies it. */
  constructor(
    readonly geometry: Geometry,
    readonly material: Material,
    readonly strokes: Strokes,
  ) {
    // What blends is sorted one by one.
    const sorted = material.alphaMode === 'blend' || material.noDepthTest;
    this.#batched = !sorted && !material.shader && geometry.mode !== 'points';
  }

  /** The batches that a node may join. A mirrored one winds the other way, which is a state of the whole draw. */
  batchesFor({ flags, worldMatrix }: MeshNode): Batch[] | undefined {
    return this.#batched && mat4.determinant(worldMatrix) >= 0 ? (this.#batches[flags] ??= []) : undefined;
  }

  addBatch(kin: Batch[], { world, flags }: MeshNode): Batch {
    const batch = Object.assign(new Batch(this.geometry, this.material), this.strokes, { kin, ownFlags: flags });
    kin.push(batch);
    return world!.root.add(batch);
  }
}

/** Stands for a `<gl-mesh>`. It is drawn as a member of a batch where it can be, and otherwise by a mesh of its own. */
export class MeshNode extends Node {
  style?: Style;
  /** Scales the geometry, and not the nodes inside. After changing this, `color` or `style`, call `moved`. */
  size: readonly number[] = [1, 1, 1];
  color: Vec3 = [1, 1, 1];
  batch?: Batch;
  /** Its index in the batch. */
  slot = 0;
  #own?: { mesh: Mesh; style: Style };

  /** A mesh that draws this node alone, for a place right inside it. */
  createMesh(): Mesh {
    const { geometry, material, strokes } = this.style!;
    const mesh = Object.assign(new Mesh(geometry, { ...material, color: this.color }), strokes);
    mat4.fromScaling(mesh.localMatrix, this.size as Vec3);
    if (material.shader?.displaces) {
      // Room for a page's shader to move each vertex by as much as the geometry is large.
      const reach = Math.max(...sizeOf(geometry.bounds));
      const { min, max } = (mesh.localBounds = addBounds(emptyBounds(), geometry.bounds));
      for (let axis = 0; axis < 3; axis++) {
        min[axis] -= reach;
        max[axis] += reach;
      }
    }
    return mesh;
  }

  protected override placed(): void {
    const style = this.visible && this.world ? this.style : undefined;
    const batches = style?.batchesFor(this);
    if (this.batch?.kin === batches) this.batch?.refresh(this.slot);
    else {
      this.batch?.dismiss(this);
      if (batches) (Batch.nearest(batches, this) ?? style!.addBatch(batches, this)).admit(this);
    }

    if (this.#own && (batches || this.#own.style !== style || this.#own.mesh.material.color !== this.color)) {
      this.#own.mesh.remove();
      this.#own = undefined;
    }
    if (!style || batches) return;
    this.#own ??= { mesh: this.add(this.createMesh()), style };
    mat4.fromScaling(this.#own.mesh.localMatrix, this.size as Vec3);
  }

  protected override left(): void {
    this.batch?.dismiss(this);
  }
}
