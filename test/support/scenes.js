import { nextEvent, show } from './page.js';
import { pictureOf } from './pixels.js';

/** Looks down −Z at 4 × 4 m about the origin, so a metre is 25 pixels. */
export const FACING = 'projection="orthographic" ortho-height="4" camera-position="0 0 10" camera-target="0 0 0"';

export const showScene = (content, attributes = '') =>
  show(`<gl-scene paused ${FACING} ${attributes}>${content}</gl-scene>`);

/** `file` is a `GltfBuilder`. */
export const showFacing = (file, attributes = '', content = '') =>
  show(`<gl-model-viewer src="${file.url()}" paused ${FACING} ${attributes}>${content}</gl-model-viewer>`);

/** A `<gl-mesh>` that shows exactly its colour. */
export const flat = (attributes) => `<gl-mesh shading="unlit" ${attributes}></gl-mesh>`;

/** The pixel that shows a point of the plane z = 0, under `FACING`. */
export const pixelOf = (x, y) => [50 + x * 25, 50 - y * 25];

export const colorAt = async (view, x = 0, y = 0) => (await pictureOf(view)).at(...pixelOf(x, y));

/** How much a view's picture changes through the loss of the context. */
export async function changeAfterLoss(view) {
  const before = await pictureOf(view);
  view.loseContext();
  await nextEvent(view, 'context-restored');
  return (await pictureOf(view)).differenceFrom(before);
}

export const [RED, LIME, BLUE, WHITE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [255, 255, 255, 255],
  [0, 0, 0, 0],
];
