import type { Job } from '../scene/job.js';

/** Browsers decode an image in the background, but scale it on the thread that asked. */
export default (): Job<[Blob, ImageBitmapOptions], ImageBitmap> => (input) => createImageBitmap(...input);
