import type { Geometry } from './geometry.js';
import type { Light } from './light.js';
import type { Material } from './material.js';
import type { Matrix, Vec3, Vec4 } from './math.js';
import type { Warning } from './problems.js';

export type ModelFormat = 'obj' | 'gltf' | 'glb' | 'stl' | 'ply';

export interface Primitive {
  geometry: Geometry;
  /** An index into the model's materials. */
  material: number;
  /** For each of the model's variants, the material to use instead, if any. */
  variants?: (number | undefined)[];
}

export interface NodeData {
  /** The part's name, as picks and `model.parts` give it. */
  name: string;
  /** The index of an earlier node. Absent for a root. */
  parent?: number;
  /** Either a matrix, or any of the three terms that follow. */
  matrix?: Matrix;
  translation?: Vec3;
  rotation?: Vec4;
  scale?: Vec3;
  primitives: Primitive[];
  /** One weight for each morph target of the primitives. */
  weights?: number[];
  /** An index into the model's skins. */
  skin?: number;
  /** Copies of the primitives, within this node's space: a 4×4 matrix for each. */
  instances?: Float32Array;
  light?: Light;
}

export interface Skin {
  /** Node indices. */
  joints: number[];
  /** A 4×4 matrix for each joint. */
  inverseBindMatrices: Float32Array;
}

export interface Channel {
  node: number;
  path: 'translation' | 'rotation' | 'scale' | 'weights';
  interpolation: 'STEP' | 'LINEAR' | 'CUBICSPLINE';
  times: Float32Array;
  values: Float32Array;
}

export interface Clip {
  name: string;
  duration: number;
  channels: Channel[];
}

/** What every format is read into. Views that show the same file share one, so it is never changed once loaded. */
export interface ModelData {
  format: ModelFormat;
  /** Parents come before their children. */
  nodes: NodeData[];
  materials: Material[];
  /** What was taken off every position to keep float32 precise. Adding it gives the file's own coordinates. */
  origin?: Vec3;
  skins?: Skin[];
  clips?: Clip[];
  variants?: string[];
  warnings: Warning[];
}
