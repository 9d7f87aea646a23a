// Writes demo/pictures: a picture of each demo for the front page and the README, and the product page's poster.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { launchOptions } from '../chromium.js';
import { serveFolder } from '../static-server.js';

const wanted = process.argv.slice(2);
const demos = readdirSync('demo')
  .flatMap((name) => /^(?!index|playground)(.*)\.html$/.exec(name)?.[1] ?? [])
  .filter((name) => !wanted.length || wanted.includes(name));

/** Runs in the page. Gives base64. */
async function toWebp([png, width]) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const canvas = Object.assign(document.createElement('canvas'), {
    width,
    height: (width * image.height) / image.width,
  });
  Object.assign(canvas.getContext('2d'), { imageSmoothingQuality: 'high' }).drawImage(
    image,
    0,
    0,
    width,
    canvas.height,
  );
  return canvas.toDataURL('image/webp', 0.8).split(',')[1];
}

/** Runs in the page: brings a demo to a moment that is worth a picture. */
async function pose() {
  await customElements.whenDefined('gl-scene');
  const views = [...document.querySelectorAll('gl-model-viewer, gl-scene, gl-skybox, gl-water, gl-particles')].slice(
    0,
    15,
  );
  if (views[0].droppable || views[0].rate === 0) document.querySelector('main button').click();
  if (views[0].rate === 0) await new Promise((resolve) => setTimeout(resolve, 500));
  for (const view of views) view.paused = true;
  await Promise.all(views.map((view) => view.drawComplete));
}

/** Runs in the page. Gives base64. */
async function poster() {
  const blob = await document.querySelector('gl-model-viewer').toBlob({ type: 'image/webp', width: 800, height: 800 });
  return btoa(Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''));
}

const { origin, close } = await serveFolder('.');
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ viewport: { width: 860, height: 600 } });
mkdirSync('demo/pictures', { recursive: true });
for (const name of demos) {
  await page.goto(`${origin}/demo/${name}.html`);
  await page.evaluate(pose);
  const box = await page
    .locator('.grid, gl-model-viewer, gl-scene, gl-skybox, gl-water, gl-particles')
    .first()
    .boundingBox();
  const png = await page.screenshot({ clip: { ...box, height: Math.min(box.height, 490) }, timeout: 120_000 });
  writeFileSync(`demo/pictures/${name}.webp`, await page.evaluate(toWebp, [png.toString('base64'), 480]), 'base64');
  if (name === 'product') writeFileSync('demo/pictures/chair-poster.webp', await page.evaluate(poster), 'base64');
}
await browser.close();
await close();
