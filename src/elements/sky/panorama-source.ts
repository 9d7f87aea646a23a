import { pixelsOf } from '../../assets/panorama-pixels.js';
import { loadPanorama } from '../../assets/panorama.js';
import { PanoramaPainter } from '../../effects/sky/panorama-painter.js';
import type { SkySource } from '../../effects/sky/sky.js';
import { largestPicture } from '../../render/loop.js';
import type { Environment, SkyPixels } from '../../scene/environment.js';
import type { Source } from '../core/loader.js';
import type { Stage } from '../view/stage.js';

/** A loaded panorama, shared by all the views that name its files. */
export class PanoramaSource extends PanoramaPainter implements SkySource {
  light?: Environment;
  #lighting?: Promise<unknown>;
  /** Decoded while loading, and given to the first upload. */
  #early?: Promise<SkyPixels[]>;
  #decoded?: Promise<unknown>;

  loadLight(): Promise<unknown> {
    return (this.#lighting ??= (async () => {
      this.light ??= await (await import('../../assets/environment.js')).environmentOf(this.panorama);
    })());
  }

  /** Decodes the image, so that a damaged one is found out while loading. */
  decode(): Promise<unknown> {
    return (this.#decoded ??= this.#early = pixelsOf(this.panorama, largestPicture()));
  }

  override async pixels(maxSize: number): Promise<SkyPixels[]> {
    const early = this.#early;
    this.#early = undefined;
    const images = await early;
    // There may have been no context yet to say what its limit is.
    const fits = images && Math.max(images[0].width, images[0].height) <= maxSize;
    return fits ? images : pixelsOf(this.panorama, maxSize);
  }
}

/** Whether a view is likely to have something for its sky to light. If it gains one later, the light is made then. */
export const hasSurfaces = ({ host, values }: Stage): boolean =>
  !values.environmentImage &&
  (host.matches('gl-model-viewer, gl-water') || !!host.querySelector('gl-model, gl-mesh, gl-water'));

/** What a `Loader` needs for one file or six faces. `lit` starts on the light as early as can be. */
export const panoramaAt = (urls: string[], lit: boolean): Source<PanoramaSource> => ({
  url: urls[0],
  key: ['panorama', urls],
  async load(options) {
    const { panorama, environment } = await loadPanorama(urls, options, lit);
    return Object.assign(new PanoramaSource(panorama), { light: environment });
  },
});
