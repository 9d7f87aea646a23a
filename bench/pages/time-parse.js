/* global bench */

/** Makes the page's first task one call of `parse`, which takes the file's bytes from memory and counts its triangles. */
export async function timeParse(parse) {
  const bytes = new Uint8Array(await (await fetch(bench.params.src)).arrayBuffer());
  bench.first = async () => {
    const start = performance.now();
    const triangles = await parse(bytes);
    return { ms: performance.now() - start, outcome: `${triangles} triangles` };
  };
  bench.ready();
}
