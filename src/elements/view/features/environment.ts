import { Sky } from '../../../effects/sky/sky.js';
import { Loader } from '../../core/loader.js';
import { hasSurfaces, panoramaAt, type PanoramaSource } from '../../sky/panorama-source.js';
import { Rank, Skies } from '../../sky/skies.js';
import type { Feature } from '../features.js';
import type { Stage } from '../stage.js';

/** `environment-image` and `skybox-image`. */
export default function environment(stage: Stage): Feature {
  const { host, values } = stage;
  const skies = stage.service(Skies);
  const isNone = (url: string) => url.toLowerCase() === 'none';
  const lightWith = (light: Skies['light']) => {
    skies.light = light;
    stage.invalidate();
  };

  const lighting = new Loader<PanoramaSource>(host, async (source) => {
    const url = values.environmentImage;
    if (source) await source.loadLight();
    if (url === values.environmentImage) lightWith(source?.light);
  });
  const background = new Loader<PanoramaSource>(host, async (source) => {
    const url = values.skyboxImage;
    if (source) await Promise.all([source.decode(), hasSurfaces(stage) && source.loadLight()]);
    if (url === values.skyboxImage) skies.offer(Rank.skyboxImage, source && new Sky(source));
  });
  const request = (loader: Loader<PanoramaSource>, url: string, lit: boolean) =>
    loader.request(stage, url && !isNone(url) ? panoramaAt([url], lit) : undefined);

  return {
    apply(changed) {
      if (!changed('environmentImage', 'skyboxImage', 'withCredentials')) return;
      request(lighting, values.environmentImage, true);
      request(background, values.skyboxImage, hasSurfaces(stage));
      if (isNone(values.environmentImage)) lightWith('none');
      else if (skies.light === 'none') lightWith(undefined);
    },
    dispose() {
      for (const loader of [lighting, background]) request(loader, '', false);
      lightWith(undefined);
    },
  };
}
