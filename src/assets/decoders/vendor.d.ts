// As much as we use of the Emscripten wrappers of Draco and Basis Universal, which come without types.
interface EmscriptenOptions {
  wasmBinary: Uint8Array;
  printErr(message: string): void;
}

declare module 'draco3d/draco_decoder_nodejs.js' {
  interface Mesh {
    num_points(): number;
    num_faces(): number;
  }
  interface Attribute {
    ptr: number;
    num_components(): number;
  }
  type Decode = (bytes: Uint8Array, length: number, into: Mesh) => { ok(): boolean; error_msg(): string };
  type GetTriangles = (mesh: Mesh, byteLength: number, pointer: number) => boolean;
  interface Decoder {
    GetEncodedGeometryType(bytes: Uint8Array): number;
    DecodeArrayToMesh: Decode;
    DecodeArrayToPointCloud: Decode;
    GetAttributeByUniqueId(mesh: Mesh, id: number): Attribute;
    GetAttributeDataArrayForAllPoints(mesh: Mesh, of: Attribute, type: number, bytes: number, at: number): boolean;
    GetTrianglesUInt16Array: GetTriangles;
    GetTrianglesUInt32Array: GetTriangles;
  }
  export interface Draco {
    [dataType: `DT_${string}`]: number;
    TRIANGULAR_MESH: number;
    HEAPU8: Uint8Array;
    Decoder: new () => Decoder;
    Mesh: new () => Mesh;
    PointCloud: new () => Mesh;
    destroy(object: Decoder | Mesh): void;
    _malloc(bytes: number): number;
    _free(pointer: number): void;
  }
  export default function (options: EmscriptenOptions): Promise<Draco>;
}

declare module 'three/examples/jsm/libs/basis/basis_transcoder.js' {
  export interface Ktx2File {
    isValid(): boolean;
    isUASTC(): boolean;
    getWidth(): number;
    getHeight(): number;
    getLevels(): number;
    getHasAlpha(): boolean;
    startTranscoding(): boolean;
    getImageTranscodedSizeInBytes(level: number, layer: number, face: number, format: number): number;
    transcodeImage(into: Uint8Array, level: number, layer: number, face: number, ...options: number[]): boolean;
    close(): void;
    delete(): void;
  }
  export interface Basis {
    KTX2File: new (bytes: Uint8Array) => Ktx2File;
    initializeBasis(): void;
  }
  export default function (options: EmscriptenOptions): Promise<Basis>;
}
