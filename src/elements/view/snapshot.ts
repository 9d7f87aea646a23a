import { addScreen, largestPicture, removeScreen, whenShown } from '../../render/loop.js';
import { Screen } from '../../render/screen.js';
import { failure } from '../../scene/problems.js';
import type { Stage } from './stage.js';

export interface SnapshotOptions {
  /** `image/png` if absent, or if the browser cannot write the type, as Safari cannot WebP. */
  type?: string;
  /** For JPEG and WebP: from 0 to 1. */
  quality?: number;
  /** In pixels. One that is left out follows from the view's shape; with neither, the size is the view's. */
  width?: number;
  height?: number;
}

/** For a view that has no size, as inside a closed panel. */
const USUAL_SIZE = [960, 540];

const encode = (canvas: HTMLCanvasElement, type?: string, quality?: number) =>
  new Promise<Blob>((resolve, reject) => {
    const refuse = () => reject(failure('limit', 'This device cannot encode a picture that large.'));
    canvas.toBlob((blob) => (blob ? resolve(blob) : refuse()), type, quality);
  });

/** Draws the view on a screen of its own, which is never in the page. */
export async function snapshot(stage: Stage, { type, quality, width, height }: SnapshotOptions): Promise<Blob> {
  if (!stage.host.isConnected)
    throw failure('unsupported', 'toBlob() needs the view to be in the page, even if hidden.');
  await stage.shown();
  const own = stage.screen;
  const [ownWidth, ownHeight] = own.width * own.height ? [own.width, own.height] : USUAL_SIZE;
  const screen = new Screen({
    frame: stage.frame,
    advance(_now, aspect) {
      stage.pose(aspect);
      return false;
    },
  });
  // A view may have more pixels than the device can draw.
  const fit = Math.min(largestPicture() / Math.max(ownWidth, ownHeight), 1);
  const scale = width == null ? (height ? height / ownHeight : fit) : width / ownWidth;
  screen.width = Math.round(ownWidth * scale);
  screen.height = Math.round(height ?? ownHeight * scale);
  screen.cssHeight = own.cssHeight || ownHeight;
  if (!(Math.min(screen.width, screen.height) > 0 && Math.max(screen.width, screen.height) <= largestPicture())) {
    throw failure('limit', `toBlob() takes sizes from 1 to ${largestPicture()} pixels on this device.`);
  }
  // What is on the page will do, unless it must be drawn over.
  const { copy: shown, dirty, stats } = own;
  const isShown = stats.frames && !dirty && shown.width === screen.width && shown.height === screen.height;
  if (isShown && own.width && type !== 'image/jpeg') return encode(shown, type, quality);

  screen.aside = true;
  addScreen(screen);
  await whenShown(screen);
  removeScreen(screen);
  if (!screen.stats.frames) throw failure('webgl', 'There is no picture, as WebGL2 is unavailable.');

  const { copy } = screen;
  if (copy.width !== screen.width) throw failure('limit', 'This device cannot draw a picture that large.');
  if (type === 'image/jpeg') {
    // JPEG has no transparency, and would show it as black.
    const pen = Object.assign(copy.getContext('2d')!, { globalCompositeOperation: 'destination-over' });
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, copy.width, copy.height);
  }
  return encode(copy, type, quality);
}
