import { decoderModule } from '../../scripts/build/decoders.js';
import { hostFor } from './job-host.js';

const jobs = {};

/** Gives one task to a decoder as it is shipped, in Node. */
export async function decodeWith(name, task) {
  jobs[name] ??= decoderModule(name)
    .then((source) => import(`data:text/javascript;base64,${Buffer.from(source).toString('base64')}`))
    .then((module) => module.default());
  const [{ result, error }] = await (await jobs[name])([task], hostFor());
  if (error) throw Object.assign(new Error(error[1]), { code: error[0] });
  return result;
}
