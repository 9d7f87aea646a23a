import { decoded, downloadImage } from '../../assets/image-file.js';
import { share } from '../../assets/shared.js';
import { ElementImage, type Pixels } from '../../render/element-image.js';
import { CLAMP_TO_EDGE, REPEAT, type TextureMap } from '../../scene/material.js';
import { asFailure, failure } from '../../scene/problems.js';
import { warn } from '../core/events.js';
import type { Stage } from '../view/stage.js';
import type { TextureTag } from './texture-tag.js';

export interface LoadedTexture {
  map: TextureMap;
  mayHaveHoles: boolean;
}

/** How long a picture waits for a video's first frame, which a browser may put off until the visitor presses play. */
const VIDEO_WAIT_MS = 3000;
/** After any of these, an image or a video may show something else. */
const CHANGES = ['load', 'loadeddata', 'play', 'seeked', 'timeupdate', 'resize'];

/** Gives nothing, and warns, if there is no texture to be had. One from an element is live until `signal` aborts. */
export async function loadTexture(
  stage: Stage,
  source: string | Element,
  spokesman: () => Element | undefined,
  signal: AbortSignal,
): Promise<LoadedTexture | undefined> {
  const complain = (thrown: unknown) => {
    const { code, message } = asFailure(thrown);
    const tag = !signal.aborted && spokesman();
    if (tag) warn(tag, code, `its texture is left out. ${message}`);
  };
  try {
    if (typeof source === 'string') return await fromUrl(stage, source, signal, complain);
    if (source.localName === 'gl-camera') {
      await customElements.whenDefined('gl-camera');
      return { map: (source as TextureTag).textureMap, mayHaveHoles: false };
    }
    if (/^(img|video|canvas)$/.test(source.localName))
      return await fromElement(stage, source as Pixels, `#${source.id}`, signal, complain);
    throw failure(
      'unsupported',
      `#${source.id} is a <${source.localName}>: expected <img>, <video>, <canvas> or <gl-camera>.`,
    );
  } catch (thrown) {
    complain(thrown);
  }
}

async function fromUrl(stage: Stage, url: string, signal: AbortSignal, complain: (thrown: unknown) => void) {
  const { withCredentials } = stage.values;
  const load = (options: { signal: AbortSignal }) => downloadImage(url, withCredentials, options.signal);
  const image = await share(`texture ${withCredentials} ${url}`, load, signal, () => {});
  return image.drawing
    ? fromElement(stage, image.drawing, image.name, signal, complain, true)
    : { map: { image }, mayHaveHoles: !image.isJpeg };
}

async function firstPicture(element: Pixels, name: string): Promise<void> {
  if (element instanceof HTMLImageElement) {
    if (element.currentSrc || element.src || element.srcset) await decoded(element, name);
  } else if (element instanceof HTMLVideoElement && element.readyState < element.HAVE_CURRENT_DATA) {
    await new Promise((resolve) => {
      for (const type of ['loadeddata', 'error']) element.addEventListener(type, resolve, { once: true });
      setTimeout(resolve, element.error || element.preload === 'none' ? 0 : VIDEO_WAIT_MS);
    });
    if (element.error) throw failure('network', `The video ${name} could not be loaded.`);
  }
}

async function fromElement(
  stage: Stage,
  element: Pixels,
  name: string,
  signal: AbortSignal,
  complain: (thrown: unknown) => void,
  scalable = /\.svg\b|image\/svg/.test((element as HTMLImageElement).src ?? ''),
): Promise<LoadedTexture> {
  await firstPicture(element, name);
  signal.throwIfAborted();
  const refusal = `${name} holds pixels from another site. Give the image or video a crossorigin attribute, and serve it with CORS.`;
  const image = new ElementImage(name, element, scalable, () =>
    queueMicrotask(() => complain(failure('network', refusal))),
  );
  const refresh = () => {
    image.version++;
    stage.invalidate();
  };
  // A canvas gives no notice of a change, so it is read for every frame.
  const isCanvas = element instanceof HTMLCanvasElement;
  const tick = () => {
    const changing = !image.refused && (isCanvas || (element as HTMLVideoElement).paused === false);
    if (changing) image.version++;
    return changing;
  };
  stage.tickers.add(tick);
  if (isCanvas) stage.checks.add(refresh);
  for (const type of CHANGES) element.addEventListener(type, refresh, { signal });
  signal.addEventListener('abort', () => {
    stage.tickers.delete(tick);
    stage.checks.delete(refresh);
  });
  const isVideo = element instanceof HTMLVideoElement;
  const wrap = isVideo ? CLAMP_TO_EDGE : REPEAT;
  return { map: { image, wrapS: wrap, wrapT: wrap }, mayHaveHoles: !isVideo };
}
