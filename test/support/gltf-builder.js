const COMPONENT_TYPES = new Map([
  [Int8Array, 5120],
  [Uint8Array, 5121],
  [Int16Array, 5122],
  [Uint16Array, 5123],
  [Uint32Array, 5125],
  [Float32Array, 5126],
]);
const SIZES = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT4: 16 };
const ATTRIBUTE_TYPES = { POSITION: 'VEC3', NORMAL: 'VEC3', TEXCOORD: 'VEC2' };

const encode = (text) => new TextEncoder().encode(text);
const padded = (length) => Math.ceil(length / 4) * 4;

/** A square 2 m across that faces +Z, with the image upright on it. */
export const QUAD = {
  POSITION: [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0],
  NORMAL: [0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1],
  TEXCOORD_0: [0, 1, 1, 1, 1, 0, 0, 0],
  indices: [0, 1, 2, 0, 2, 3],
};

/**
 * Builds glTF files for tests, in Node or a browser. Methods that add something give its index, and `json` may be
 * changed freely. Without `scenes`, the file gets one that holds every root node.
 *
 *     const file = new GltfBuilder();
 *     file.meshNode({ ...QUAD, material: file.add('materials', { doubleSided: true }) }, { name: 'Lid' });
 *     viewer.src = file.url();
 */
export class GltfBuilder {
  #parts = [];
  #length = 0;

  constructor(json = {}) {
    this.json = { asset: { version: '2.0' }, ...json };
  }

  add(list, item) {
    return (this.json[list] ??= []).push(item) - 1;
  }

  /** A buffer view of a typed array's bytes. */
  view(array, terms) {
    const byteOffset = padded(this.#length);
    this.#parts.push([new Uint8Array(array.buffer, array.byteOffset, array.byteLength), byteOffset]);
    this.#length = byteOffset + array.byteLength;
    return this.add('bufferViews', { buffer: 0, byteOffset, byteLength: array.byteLength, ...terms });
  }

  /** `values` is a typed array, or plain numbers for floats. */
  accessor(values, type = 'SCALAR', terms) {
    const array = Array.isArray(values) ? new Float32Array(values) : values;
    const componentType = COMPONENT_TYPES.get(array.constructor);
    const count = array.length / SIZES[type];
    return this.add('accessors', { bufferView: this.view(array), componentType, type, count, ...terms });
  }

  /** A texture of an encoded image's bytes. `extension` names one that holds the source, such as EXT_texture_webp. */
  texture(bytes, { mimeType = 'image/png', sampler, extension } = {}) {
    const source = this.add('images', { bufferView: this.view(bytes), mimeType });
    const texture = extension ? { extensions: { [extension]: { source } } } : { source };
    return this.add('textures', { ...texture, sampler: sampler && this.add('samplers', sampler) });
  }

  /**
   * A primitive's JSON. Upper-case keys are attributes. They, `indices` and the attributes of `targets` take values or
   * an accessor's index. Colours given as values have four components.
   */
  primitive({ indices, targets, ...terms }) {
    const accessorFor = (values, type) => (typeof values === 'number' ? values : this.accessor(values, type));
    const primitive = { attributes: {} };
    for (const [name, value] of Object.entries(terms)) {
      if (/^[a-z]/.test(name)) primitive[name] = value;
      else primitive.attributes[name] = accessorFor(value, ATTRIBUTE_TYPES[name.split('_')[0]] ?? 'VEC4');
    }
    if (indices != null) primitive.indices = accessorFor(Array.isArray(indices) ? new Uint16Array(indices) : indices);
    if (targets) primitive.targets = targets.map((target) => this.primitive(target).attributes);
    return primitive;
  }

  /** A mesh of one primitive or several, each as `primitive` takes it. */
  mesh(primitives, terms) {
    return this.add('meshes', { primitives: [primitives].flat().map((each) => this.primitive(each)), ...terms });
  }

  meshNode(primitives, terms) {
    return this.add('nodes', { mesh: this.mesh(primitives), ...terms });
  }

  /** An animation of channels, each `{ node, path, times, values, interpolation }`. */
  animation(name, channels) {
    return this.add('animations', {
      name,
      channels: channels.map(({ node, path }, sampler) => ({ sampler, target: { node, path } })),
      samplers: channels.map(({ path, times, values, interpolation }) => ({
        input: this.accessor(times),
        output: this.accessor(values, { rotation: 'VEC4', weights: 'SCALAR' }[path] ?? 'VEC3'),
        interpolation,
      })),
    });
  }

  /** The bytes of the one buffer. */
  binary() {
    const bytes = new Uint8Array(padded(this.#length));
    for (const [part, offset] of this.#parts) bytes.set(part, offset);
    return bytes;
  }

  #text(uri) {
    const { nodes = [], buffers = [] } = this.json;
    const children = new Set(nodes.flatMap((node) => node.children ?? []));
    const scenes = [{ nodes: [...nodes.keys()].filter((index) => !children.has(index)) }];
    return JSON.stringify({ scenes, ...this.json, buffers: [{ byteLength: this.#length, uri }, ...buffers.slice(1)] });
  }

  /** A `.gltf` file's bytes. Its buffer is embedded, unless `uri` says where `binary()` will be. */
  gltf(uri) {
    uri ??= `data:application/octet-stream;base64,${btoa(Array.from(this.binary(), (byte) => String.fromCharCode(byte)).join(''))}`;
    return encode(this.#text(uri));
  }

  /** A `.glb` file's bytes. */
  glb() {
    const [text, binary] = [encode(this.#text()), this.binary()];
    const textEnd = 20 + padded(text.length);
    const bytes = new Uint8Array(textEnd + 8 + binary.length).fill(0x20);
    const words = new Uint32Array(bytes.buffer);
    words.set([0x46546c67, 2, bytes.length, textEnd - 20, 0x4e4f534a]);
    words.set([binary.length, 0x004e4942], textEnd / 4);
    bytes.set(text, 20);
    bytes.set(binary, textEnd + 8);
    return bytes;
  }

  /** A `blob:` URL of the GLB. */
  url() {
    return URL.createObjectURL(new Blob([this.glb()]));
  }
}
