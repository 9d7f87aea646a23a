/* global bench */

/** Makes the page's task one call of `toBlob`. Its outcome is the kind and size of the image. */
export function timeBlob(toBlob) {
  bench.task = async () => {
    const start = performance.now();
    const blob = await toBlob();
    const ms = performance.now() - start;
    const { width, height } = await createImageBitmap(blob);
    return { ms, outcome: `${blob.type} of ${width} × ${height}` };
  };
}
