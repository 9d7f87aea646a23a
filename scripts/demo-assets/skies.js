// Writes demo/assets/skies: a ring of columns, drawn by the built library, as six faces by day, a panorama at dusk
// and the stops of a tour.
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { launchOptions } from '../chromium.js';
import { serveFolder } from '../static-server.js';

const FOLDER = 'demo/assets/skies';
const [FACE_PIXELS, PANORAMA_PIXELS] = [768, 3072];
const COLUMNS = 12;
const BANNERS = ['#d9483b', '#e9a426', '#1f8f8b', '#3559b8'];

/** For each face in order, the way that the camera looks and the way that is up. Posx is to the right of posz, at −X. */
const FACES = {
  posx: [
    [-1, 0, 0],
    [0, 1, 0],
  ],
  negx: [
    [1, 0, 0],
    [0, 1, 0],
  ],
  posy: [
    [0, 1, 0],
    [0, 0, -1],
  ],
  negy: [
    [0, -1, 0],
    [0, 0, 1],
  ],
  posz: [
    [0, 0, 1],
    [0, 1, 0],
  ],
  negz: [
    [0, 0, -1],
    [0, 1, 0],
  ],
};

const mesh = (shape, position, scale, color, more = '') =>
  `<gl-mesh shape="${shape}" position="${position}" scale="${scale}" color="${color}" roughness="0.8" ${more}></gl-mesh>`;

const meshes = [
  mesh('cylinder', '0.1 -0.15 0.1', '22 0.2 22', '#d8cdb8'),
  mesh('cylinder', '0.1 -0.4 0.1', '25 0.3 25', '#b9ad98'),
];
for (let x = -6; x <= 6; x++) {
  for (let z = -6; z <= 6; z++) {
    if (Math.hypot(x, z) < 6.4)
      meshes.push(mesh('box', `${x} -0.05 ${z}`, '0.97 0.1 0.97', (x + z) & 1 ? '#a8553a' : '#efe6d2'));
  }
}
for (let column = 0; column < COLUMNS; column++) {
  const parts = [
    mesh('box', '0 0.15 8', '1 0.4 1', '#e8e0d0'),
    mesh('cylinder', '0 2.2 8', '0.62 3.8 0.62', '#f4eee0'),
    mesh('box', '0 4.2 8', '0.9 0.25 0.9', '#e8e0d0'),
    mesh('box', '2 4.55 7.46', '4.4 0.45 0.8', '#f4eee0', 'rotation="0 15 0"'),
    column % 3 ? '' : mesh('box', '2 3.2 7.46', '1.5 2.3 0.03', BANNERS[column / 3], 'rotation="0 15 0"'),
    column % 2 ? '' : mesh('cone', '2.7 1.9 10', '1.3 4 1.3', '#3f6b35'),
  ];
  meshes.push(`<gl-group rotation="0 ${(360 * column) / COLUMNS - 15} 0">${parts.join('')}</gl-group>`);
}

/** Runs in the page. Gives each face's JPEG, or one equirectangular JPEG, as data URLs. */
async function photograph([markup, faces, size, panoramaWidth]) {
  await import('/dist/browser/gl-elements.js');
  document.body.innerHTML = markup;
  const view = document.body.firstElementChild;
  const canvas = (width, height) => Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  const shots = [];
  for (const [[x, y, z], up] of faces) {
    Object.assign(view, {
      cameraTarget: [x, y, z].map((term, axis) => term + view.cameraPosition[axis]),
      cameraUp: up,
    });
    const pen = canvas(size, size);
    pen.drawImage(await createImageBitmap(await view.toBlob({ width: size, height: size })), 0, 0);
    shots.push(pen);
  }
  if (!panoramaWidth) return shots.map((pen) => pen.canvas.toDataURL('image/jpeg', 0.8));

  const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  const lenses = faces.map(([ahead, up], face) => ({
    ahead,
    up,
    right: [0, 1, 2].map((i) => ahead[(i + 1) % 3] * up[(i + 2) % 3] - ahead[(i + 2) % 3] * up[(i + 1) % 3]),
    pixels: shots[face].getImageData(0, 0, size, size).data,
  }));
  // At twice the size, so that halving it smooths the nearest-pixel samples.
  const large = new ImageData(2 * panoramaWidth, panoramaWidth);
  for (let at = 0; at < large.width * large.height; at++) {
    const longitude = (Math.PI * ((at % large.width) + 0.5)) / large.height - Math.PI;
    const polar = (Math.PI * (Math.floor(at / large.width) + 0.5)) / large.height;
    const ray = [Math.sin(polar) * Math.cos(longitude), Math.cos(polar), Math.sin(polar) * Math.sin(longitude)];
    const { ahead, up, right, pixels } = lenses.reduce((a, b) => (dot(a.ahead, ray) > dot(b.ahead, ray) ? a : b));
    const along = (axis) => Math.min(Math.floor(((1 + dot(axis, ray) / dot(ahead, ray)) * size) / 2), size - 1);
    const from = 4 * ((size - 1 - along(up)) * size + along(right));
    for (let channel = 0; channel < 4; channel++) large.data[4 * at + channel] = pixels[from + channel];
  }
  const pen = canvas(panoramaWidth, panoramaWidth / 2);
  pen.drawImage(await createImageBitmap(large), 0, 0, panoramaWidth, panoramaWidth / 2);
  return [pen.canvas.toDataURL('image/jpeg', 0.8)];
}

const { origin, close } = await serveFolder('.');
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
// Any page of the server's will do.
await page.goto(`${origin}/demo/assets/`);
mkdirSync(FOLDER, { recursive: true });
for (const [sky, names, panoramaWidth, eye = '0 1.6 0'] of [
  ['sun="140 42"', Object.keys(FACES)],
  ['sun="113 5" clouds="0.4" intensity="1.2"', ['dusk'], PANORAMA_PIXELS],
  ['sun="113 5" clouds="0.4" intensity="1.2"', ['columns'], PANORAMA_PIXELS, '6.4 1.6 0.3'],
  ['sun="113 5" clouds="0.4" intensity="1.2"', ['steps'], PANORAMA_PIXELS, '0.3 1.6 10.5'],
]) {
  const markup = `<gl-scene paused style="width: 64px" field-of-view="90" camera-position="${eye}">
    <gl-skybox ${sky}></gl-skybox>${meshes.join('')}</gl-scene>`;
  const images = await page.evaluate(photograph, [markup, Object.values(FACES), FACE_PIXELS, panoramaWidth]);
  images.forEach((url, index) => writeFileSync(`${FOLDER}/${names[index]}.jpg`, url.split(',')[1], 'base64'));
}
await browser.close();
await close();
