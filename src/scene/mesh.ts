import { addBounds, clearBounds, emptyBounds, type Bounds } from './bounds.js';
import type { Cut } from './cut.js';
import type { Geometry } from './geometry.js';
import type { Material } from './material.js';
import { isMirror } from './math.js';
import { Node } from './node.js';
import type { World } from './world.js';

/** The present pose of a skinned or morphed mesh. Morphs apply first, then the skin, then the world matrix. */
export interface Deformation {
  /** A 4×4 matrix for each joint, into the mesh's own space. */
  joints?: Float32Array;
  /** One for each morph target. */
  weights?: Float32Array;
  /** Counts up whenever the pose changes. */
  version: number;
  /** Poses packed vertices from number `from` on, in place. It comes with the pose, so that a still model needs no such code. */
  bend(values: Float32Array, geometry: Geometry, name: 'position' | 'normal', from: number): Float32Array;
}

export type Wireframe = 'none' | 'only' | 'overlay' | 'edges';

/** Geometry with a material, at a place. */
export class Mesh extends Node {
  /** The name that a pick gives. */
  part = '';
  /** Copies to draw, each a 4×4 matrix within the mesh's own space. */
  instances?: Float32Array;
  deformation?: Deformation;
  cut?: Cut;
  /** What draws it along with others, in its own world. */
  pack?: Mesh;
  wireframe: Wireframe = 'none';
  /** Index pairs for the wireframe, once they have been worked out. */
  edges?: Uint32Array;
  /** In CSS pixels. If absent, points are sized to close the gaps between them. */
  pointSize?: number;
  squarePoints?: boolean;
  /** In CSS pixels. If absent it is 1, and WebGL's own lines are drawn where they are that wide. */
  lineWidth?: number;
  /** In the mesh's own space, with its instances and its pose: may be too large, never too small. */
  localBounds: Bounds;
  override readonly bounds = emptyBounds();
  /** The world matrix turns the mesh inside out, so its winding is reversed. */
  mirrored = false;

  constructor(
    public geometry: Geometry,
    public material: Material,
  ) {
    super();
    this.localBounds = geometry.bounds;
  }

  /** How often it is drawn. */
  get copies(): number {
    return this.instances ? this.instances.length / 16 : 1;
  }

  setInstances(instances: Float32Array): void {
    this.instances = instances;
    this.localBounds = emptyBounds();
    for (let at = 0; at < instances.length; at += 16) {
      addBounds(this.localBounds, this.geometry.bounds, instances.subarray(at, at + 16));
    }
    this.moved();
  }

  /** Call after changing `localBounds` outside a move. */
  updateBounds(): void {
    addBounds(clearBounds(this.bounds), this.localBounds, this.worldMatrix);
  }

  protected override placed(): void {
    this.mirrored = isMirror(this.worldMatrix);
    this.updateBounds();
  }

  protected override registry(world: World): Set<Node> {
    return world.meshes;
  }
}
