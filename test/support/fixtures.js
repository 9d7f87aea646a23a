const run = Math.random().toString(36).slice(2);
let folders = 0;

/**
 * Puts files on the test server, in a new folder, and gives the first one's URL. A file is its content, or
 * `{ body, status, headers, query, noLength, hold, cut }`: `query` must be in its URL, `hold` stops it halfway until
 * `release` is called, and `cut` drops the connection there.
 */
export async function serve(files) {
  const folder = `/fixtures/${run}-${folders++}/`;
  const urls = Object.entries(files).map(async ([name, file]) => {
    const { body, ...options } = Object.getPrototypeOf(file) === Object.prototype ? file : { body: file };
    const url = folder + name.split('/').map(encodeURIComponent).join('/');
    await fetch(url, { method: 'PUT', body: await body, headers: { 'x-options': JSON.stringify(options) } });
    return url;
  });
  return (await Promise.all(urls))[0];
}

export const beside = (url, name) => url.replace(/[^/]*$/, name);

export const release = (url) => fetch(`${url}?release=1`, { method: 'POST' });

export const fetchCount = async (url) => Number(await (await fetch(url, { method: 'POST' })).text());

/** The same server under another origin. */
export const fromOtherOrigin = (url) => `http://127.0.0.1:${location.port}${url}`;

/** A PNG from rows of CSS colours, each `cell` pixels square. */
export function png(rows, cell = 8, type = 'image/png') {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: rows[0].length * cell,
    height: rows.length * cell,
  });
  const pen = canvas.getContext('2d');
  rows.forEach((row, y) =>
    row.forEach((color, x) => {
      pen.fillStyle = color;
      pen.fillRect(x * cell, y * cell, cell, cell);
    }),
  );
  return new Promise((resolve) => canvas.toBlob(resolve, type, 1));
}

/** A PNG of this size that ends after its header. */
export function pngHeader(width, height) {
  const bytes = Uint8Array.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'.padEnd(33, '\0'), (letter) => letter.charCodeAt(0));
  [width, height].forEach((side, i) => new DataView(bytes.buffer).setUint32(16 + i * 4, side));
  return bytes;
}

/** One metre across, about the origin. Its six quads go +X −X +Y −Y +Z −Z. */
export const CUBE_OBJ = `v -.5 -.5 -.5\nv .5 -.5 -.5\nv .5 .5 -.5\nv -.5 .5 -.5\nv -.5 -.5 .5\nv .5 -.5 .5\nv .5 .5 .5\nv -.5 .5 .5
f 6 2 3 7\nf 1 5 8 4\nf 8 7 3 4\nf 1 2 6 5\nf 5 6 7 8\nf 2 1 4 3\n`;

/** Two metres across, facing +Z, with the whole of an image on it. */
export const SQUARE_OBJ = `v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n`;

/** Attributes for a view that `SQUARE_OBJ` fills exactly, if the view is square. */
export const FACING_SQUARE = 'projection="orthographic" ortho-height="2" camera-position="0 0 5" camera-target="0 0 0"';

/** A sphere of radius 1, of quads. */
export function sphereObj(rings = 24) {
  const lines = [];
  const around = rings * 2;
  for (let ring = 0; ring <= rings; ring++) {
    for (let step = 0; step < around; step++) {
      const [phi, theta] = [(Math.PI * ring) / rings, (Math.PI * step) / rings];
      const point = [Math.sin(phi) * Math.sin(theta), Math.cos(phi), Math.sin(phi) * Math.cos(theta)];
      lines.push(`v ${point.map((term) => term.toFixed(6)).join(' ')}`);
    }
  }
  const at = (ring, step) => ring * around + (step % around) + 1;
  for (let ring = 0; ring < rings; ring++) {
    for (let step = 0; step < around; step++) {
      lines.push(`f ${at(ring, step)} ${at(ring + 1, step)} ${at(ring + 1, step + 1)} ${at(ring, step + 1)}`);
    }
  }
  return lines.join('\n');
}
