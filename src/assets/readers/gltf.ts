import { readGltf } from '../../formats/gltf/read-gltf.js';
import { decoders } from '../decoders/decoders.js';
import { readBytes } from '../download.js';
import { breathe } from '../breathe.js';
import type { ModelReader } from '../model-reader.js';

const read: ModelReader = async (source, { companions, signal }) =>
  readGltf(await readBytes(source), {
    ...decoders(signal),
    companions,
    tryImage: async (image) => (await createImageBitmap(image)).close(),
    async breathe() {
      await breathe();
      signal.throwIfAborted();
    },
  });

export default read;
