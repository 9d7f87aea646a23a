// The apps in project/apps bind the same steps. They are development builds, so that the frameworks' warnings show.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { CUBE_OBJ, SQUARE_OBJ } from '../support/fixtures.js';
import { assertPixels, html, open, serve } from './support/browser.js';
import { bin, project, run, writeFiles } from './support/project.js';

const cwd = join(project, 'apps');
const site = join(cwd, 'client');
const [CUBE, BOX] = [
  [100, 50],
  [152, 50],
];
const FIRST_VALUES = {
  src: 'cube.obj',
  color: 'red',
  exposure: 2,
  fieldOfView: 40,
  far: 50,
  fog: 'exp',
  disableZoom: false,
  paused: true,
  cameraTarget: [0, 0.125, 0],
};

/** A server's markup would load it before the app listens. */
const holdModel = (page) =>
  page.route('**/cube.obj', (route) =>
    page
      .locator('body.ready')
      .waitFor()
      .then(() => route.continue()),
  );

async function useApp(page) {
  const view = page.locator('gl-model-viewer');
  const shows = (id, text) => page.locator(`#${id}`).getByText(text, { exact: true }).waitFor();
  const orbit = () => view.evaluate((tag) => tag.camera.orbit);
  const assertValues = async (changes) => {
    const read = (tag, names) => Object.fromEntries(names.map((name) => [name, tag[name]]));
    assert.deepEqual(await view.evaluate(read, Object.keys(FIRST_VALUES)), { ...FIRST_VALUES, ...changes });
  };
  let steps = 0;
  const step = async () => {
    await page.getByRole('button', { name: /^Step/ }).click();
    await page.getByRole('button', { name: `Step ${++steps}` }).waitFor();
    await view.evaluate((tag) => tag.drawComplete);
  };

  await page.locator('body.ready').waitFor();
  await assertValues();
  // A property gives `true` or its number, by whether the framework wrote the attribute.
  assert.deepEqual(await view.evaluate((tag) => [!!tag.autoRotate, !!tag.bloom]), [true, true], 'bare attributes');
  await assertPixels(view, [
    [...CUBE, 255, 0, 0],
    [...BOX, 0, 255, 0],
  ]);
  await shows('loads', '1');

  await view.click({ position: { x: CUBE[0], y: CUBE[1] } });
  await shows('picked', 'gl-model-viewer 4');
  await view.click({ position: { x: BOX[0], y: BOX[1] } });
  await shows('picked', 'gl-mesh 4');

  await view.press('ArrowLeft');
  await shows('mover', 'user');
  await view.evaluate((tag) => tag.jumpCameraToGoal());
  const turned = await orbit();
  assert.notEqual(turned.theta, 0);

  await step();
  await assertValues();
  assert.deepEqual(await orbit(), turned, 'a render with equal values');

  await step();
  await assertValues({ color: 'blue', disableZoom: true });
  assert.deepEqual(await orbit(), turned, 'a render with other values');
  await assertPixels(view, [
    [...CUBE, 0, 0, 255],
    [...BOX, 0, 0, 0],
  ]);

  await step();
  await assertValues({ color: '', exposure: 1, fieldOfView: 'auto', far: 'auto', fog: 'none' });
  await shows('loads', '1');

  await step();
  await assertValues({ src: 'square.obj' });
  await shows('loads', '2');
  const files = page.requests.flatMap((url) => /\w+\.obj$/.exec(url) ?? []);
  assert.deepEqual(files, ['cube.obj', 'square.obj']);
  assert.deepEqual(page.problems, []);
}

describe('an app', () => {
  let rendered;

  before(async () => {
    const options = { cwd, env: { NODE_ENV: 'development' } };
    const build = (...terms) => run([bin('vite'), 'build', '--mode', 'development', ...terms], options);
    await Promise.all([run([bin('ngc'), '-p', 'angular'], { cwd }).then(() => build()), build('--ssr')]);
    rendered = JSON.parse(await run(['node', 'server/server.js'], options));
    writeFiles(site, { 'cube.obj': CUBE_OBJ, 'square.obj': SQUARE_OBJ });
  });

  for (const framework of ['react', 'vue', 'svelte', 'angular']) {
    async function start(test, query, markup = '') {
      const page = html(`<div id="root">${markup}</div><script type="module" src="${framework}.js"></script>`);
      return open(test, (await serve(test, writeFiles(site, { 'index.html': page }))) + query, holdModel);
    }

    for (const [when, query] of Object.entries({ before: '', after: '?late' })) {
      it(`in ${framework} works with the tags defined ${when} it renders`, async (test) => {
        await useApp(await start(test, query));
      });
      if (framework === 'angular') continue;
      it(`in ${framework} works from a server’s markup, with the tags defined ${when} it hydrates`, async (test) => {
        assert.match(rendered[framework], /<gl-model-viewer src="cube\.obj" color="red"/);
        await useApp(await start(test, query, rendered[framework]));
      });
    }
  }
});
