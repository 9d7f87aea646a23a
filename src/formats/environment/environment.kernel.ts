import type { Environment, HalfImage } from '../../scene/environment.js';
import type { Job } from '../../scene/job.js';
import { layoutOfShape } from './layout.js';
import { readRadiance } from './radiance.js';
import { reduction } from './reduce.js';
import { unwrap, type PanoramaPixels } from './unwrap.js';

/** Decode the Radiance file of this name and, if `lit`, reduce it while its pixels are here. Or reduce given pixels. */
export type EnvironmentTask = { name: string; lit: boolean } | PanoramaPixels;

export interface EnvironmentResult {
  image?: HalfImage;
  environment?: Environment;
}

export default (): Job<EnvironmentTask, EnvironmentResult> => async (task, host) => {
  const finish = async <Result>(steps: Generator<void, Result>) => {
    for (;;) {
      const { done, value } = steps.next();
      if (done) return value;
      await host.breathe();
    }
  };
  const reduce = async (pixels: PanoramaPixels) => finish(reduction(await finish(unwrap(pixels))));
  if ('images' in task) return { environment: await reduce(task) };
  const image = await readRadiance(task.name, host);
  if (!task.lit) return { image };
  const { width, height, pixels } = image;
  return {
    image,
    environment: await reduce({ images: [pixels], width, height, layout: layoutOfShape(width, height, 1) }),
  };
};
