// The parts of glTF 2.0's JSON that we read. Nothing has checked a file against them: see `values.ts`.

/** The many optional terms of materials and extensions, which are read by name. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Terms = Record<string, any>;

export interface Property {
  name?: string;
  extensions?: Record<string, Terms | undefined>;
}

export interface ViewRange {
  bufferView?: number;
  byteOffset?: number;
}

export interface AccessorJson extends ViewRange {
  componentType: number;
  type: string;
  count: number;
  normalized?: boolean;
  sparse?: { count: number; indices: ViewRange & { componentType: number }; values: ViewRange };
}

export interface BufferViewJson extends Property {
  buffer: number;
  byteOffset?: number;
  byteLength: number;
  byteStride?: number;
}

export interface PrimitiveJson extends Property {
  attributes: Record<string, number | undefined>;
  indices?: number;
  material?: number;
  mode?: number;
  targets?: Record<string, number | undefined>[];
}

export interface NodeJson extends Property {
  children?: number[];
  matrix?: number[];
  translation?: number[];
  rotation?: number[];
  scale?: number[];
  mesh?: number;
  skin?: number;
  weights?: number[];
}

export interface AnimationJson extends Property {
  channels: { sampler: number; target: { node?: number; path: string } }[];
  samplers: { input: number; output: number; interpolation?: string }[];
}

export interface GltfJson extends Property {
  asset?: { version?: string };
  extensionsUsed?: string[];
  extensionsRequired?: string[];
  scene?: number;
  scenes?: { nodes?: number[] }[];
  nodes?: NodeJson[];
  meshes?: (Property & { primitives: PrimitiveJson[]; weights?: number[] })[];
  skins?: { joints: number[]; inverseBindMatrices?: number }[];
  animations?: AnimationJson[];
  accessors?: AccessorJson[];
  bufferViews?: BufferViewJson[];
  buffers?: { uri?: string }[];
  materials?: Terms[];
  textures?: (Property & { source?: number; sampler?: number })[];
  images?: (Property & { uri?: string; bufferView?: number; mimeType?: string })[];
  samplers?: Record<string, number>[];
}
