import wasm from 'draco3d/draco_decoder.wasm';
import createDraco, { type Draco } from 'draco3d/draco_decoder_nodejs.js';
import type { DracoMesh, DracoTask } from '../../formats/gltf/host.js';
import type { NumberArray } from '../../scene/geometry.js';
import { batchJob, fromBase64, type Batch, type BatchJob } from './batch.js';

/** For each of glTF's component types, its array and Draco's name for it. */
const TYPES = {
  5120: [Int8Array, 'DT_INT8'],
  5121: [Uint8Array, 'DT_UINT8'],
  5122: [Int16Array, 'DT_INT16'],
  5123: [Uint16Array, 'DT_UINT16'],
  5125: [Uint32Array, 'DT_UINT32'],
  5126: [Float32Array, 'DT_FLOAT32'],
} as const;

function decode(draco: Draco, { bytes, attributes }: DracoTask, { claim }: Batch): DracoMesh {
  const decoder = new draco.Decoder();
  const isMesh = decoder.GetEncodedGeometryType(bytes) === draco.TRIANGULAR_MESH;
  const mesh = isMesh ? new draco.Mesh() : new draco.PointCloud();

  /** Has Draco fill an array in its own memory, and copies it out. */
  const extract = <T extends NumberArray>(array: T, fill: (byteLength: number, pointer: number) => boolean) => {
    const pointer = draco._malloc(array.byteLength);
    const filled = pointer && fill(array.byteLength, pointer);
    if (filled) new Uint8Array(array.buffer).set(draco.HEAPU8.subarray(pointer, pointer + array.byteLength));
    draco._free(pointer);
    if (!filled) throw new Error('an array could not be read');
    return array;
  };

  try {
    const status = decoder[isMesh ? 'DecodeArrayToMesh' : 'DecodeArrayToPointCloud'](bytes, bytes.length, mesh);
    if (!status.ok()) throw new Error(status.error_msg());
    const points = mesh.num_points();
    const result: DracoMesh = { attributes: {} };
    for (const [name, [id, componentType]] of Object.entries(attributes)) {
      const attribute = decoder.GetAttributeByUniqueId(mesh, id);
      if (!attribute.ptr) throw new Error(`it has no ${name}`);
      const [Type, dataType] = TYPES[componentType as keyof typeof TYPES];
      const size = attribute.num_components();
      claim(points * size * Type.BYTES_PER_ELEMENT);
      const data = extract(new Type(points * size), (byteLength, pointer) =>
        decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, draco[dataType], byteLength, pointer),
      );
      result.attributes[name] = { data, size };
    }
    if (isMesh) {
      claim(mesh.num_faces() * 12);
      const wide = points > 0xffff;
      result.indices = extract(new (wide ? Uint32Array : Uint16Array)(mesh.num_faces() * 3), (byteLength, pointer) =>
        decoder[wide ? 'GetTrianglesUInt32Array' : 'GetTrianglesUInt16Array'](mesh, byteLength, pointer),
      );
    }
    return result;
  } finally {
    draco.destroy(mesh);
    draco.destroy(decoder);
  }
}

export default (): BatchJob<DracoTask, DracoMesh> =>
  batchJob('Draco', async () => createDraco({ wasmBinary: fromBase64(wasm), printErr() {} }), decode);
