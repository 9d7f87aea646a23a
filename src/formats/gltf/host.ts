import type { NumberArray } from '../../scene/geometry.js';
import type { TextureLevels } from '../../scene/material.js';
import type { Companions } from '../companions.js';

export interface DracoTask {
  bytes: Uint8Array;
  /** For each attribute to decode, by its glTF name: Draco's id for it, and the glTF component type to give it in. */
  attributes: Record<string, [id: number, componentType: number]>;
}

export interface DracoMesh {
  attributes: Record<string, { data: NumberArray; size: number }>;
  /** A list of triangles. Absent for a point cloud. */
  indices?: Uint16Array | Uint32Array;
}

/** The terms of a buffer view's meshopt extension, with the bytes that they point to. */
export interface MeshoptTask {
  bytes: Uint8Array;
  count: number;
  byteStride: number;
  mode: string;
  filter?: string;
}

/** What reading a glTF file needs from outside. */
export interface GltfHost {
  companions: Companions;
  /** Awaited between steps of work. It rejects once the model is no longer wanted. */
  breathe(): Promise<void> | void;
  /** Rejects if the browser cannot decode the image. */
  tryImage?(image: Blob): Promise<unknown>;
  draco(task: DracoTask): Promise<DracoMesh>;
  meshopt(task: MeshoptTask): Promise<Uint8Array>;
  ktx2(image: Blob, supports: (extension: string) => boolean): Promise<TextureLevels>;
}
