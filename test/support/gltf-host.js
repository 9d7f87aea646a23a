import { decoderModule } from '../../scripts/build/decoders.js';
import { readGltf } from '../../src/formats/gltf/read-gltf.ts';
import { failure } from '../../src/scene/problems.ts';
import { hostFor } from './job-host.js';

const jobs = {};

/** Gives one task to a decoder as it is shipped, in Node. */
export async function decodeWith(name, task) {
  jobs[name] ??= decoderModule(name)
    .then((source) => import(`data:text/javascript;base64,${Buffer.from(source).toString('base64')}`))
    .then((module) => module.default());
  const [{ result, error }] = await (await jobs[name])([task], hostFor());
  if (error) throw failure(...error);
  return result;
}

/** Reads a file, or a builder's GLB, in Node. `files` has its companions by URI, and `opened` lists those asked for. */
export function read(file, { files = {}, opened = [], breathe = () => {} } = {}) {
  const open = async (uri) => {
    opened.push(uri);
    if (uri.startsWith('data:')) return { blob: await (await fetch(uri)).blob() };
    if (!files[uri]) throw failure('network', `${uri} is missing.`);
    return { blob: new Blob([await files[uri]]) };
  };
  return readGltf(file.glb?.() ?? file, {
    companions: { open },
    breathe,
    draco: (task) => decodeWith('draco', task),
    meshopt: (task) => decodeWith('meshopt', task),
    ktx2: (image) => decodeWith('basis', { image, extensions: [] }),
  });
}

export const geometriesOf = (model) => model.nodes.flatMap((node) => node.primitives.map(({ geometry }) => geometry));
