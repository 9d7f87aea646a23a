// Input past these is refused with a `limit` error. docs/limits.md states them for users.
export const MAX_FILE_BYTES = 2 ** 30;
export const MAX_TRIANGLES = 50_000_000;
export const MAX_VERTICES = 100_000_000;
/** Each takes about 3 KB of the page's heap, and a full heap kills the tab. Also for nodes and materials. */
export const MAX_PARTS = 250_000;
export const MAX_NODE_DEPTH = 1000;
/** What a model's buffers, or its companion files, may come to. */
export const MAX_MODEL_BYTES = 2 ** 31;
/** 16384 × 16384, which is 1 GiB once decoded. */
export const MAX_IMAGE_PIXELS = 2 ** 28;
/** 16384 × 8192, which is 1 GiB of half floats. */
export const MAX_HDR_PIXELS = 2 ** 27;
export const MAX_PARTICLES = 5_000_000;
/** Further ones are left out, with a warning. Each takes four of the 224 uniform vectors that every device has. */
export const MAX_LIGHTS = 16;
/** Each takes eight more. */
export const MAX_SHADOWS = 8;
