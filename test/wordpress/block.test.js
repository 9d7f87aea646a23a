import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { before, describe, it } from 'node:test';
import { BLUE, GREEN, image, RED, square } from './support/files.js';
import { attributesOf, centerOf, logIn, site, useSite, visit } from './support/session.js';

/** What the first release stored. Posts hold this, so the file never changes: a new form gets a new file. */
const STORED = readFileSync(new URL('fixtures/block-1.txt', import.meta.url), 'utf8').trim();
const ALT = 'A "red" chair & stool, <1 m> [gallery] -- é';

async function edit(name, id) {
  const { page } = await logIn(name);
  await page.goto(id ? `/wp-admin/post.php?action=edit&post=${id}` : '/wp-admin/post-new.php');
  await page.locator('.editor-post-title').waitFor();
  await page.evaluate(() => wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false));
  return page;
}

const blocksOf = (page) =>
  page.evaluate(() =>
    wp.data
      .select('core/block-editor')
      .getBlocks()
      .map(({ isValid, attributes }) => JSON.parse(JSON.stringify({ isValid, ...attributes }))),
  );

const asFile = (name, bytes) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(bytes) });

describe('the block', () => {
  useSite();

  before(() => {
    mkdirSync(`${site.root}/stored`);
    writeFileSync(`${site.root}/stored/chair.glb`, square(RED, ['Fold <fast>']).glb());
    writeFileSync(`${site.root}/stored/chair.png`, image(BLUE));
  });

  it('lets an author upload a model, set it up and publish it, and a visitor see it that way', async () => {
    const poster = await (await logIn('author')).upload('poster.png', image(BLUE));
    const page = await edit('author');
    await page.getByRole('textbox', { name: 'Add title' }).fill('A square');
    await page.getByRole('button', { name: 'Toggle block inserter' }).click();
    await page.getByRole('searchbox').fill('3D');
    await page.getByRole('option', { name: '3D model' }).click();

    const input = page.locator('.wp-block-gl-elements-model input[type=file]');
    await input.setInputFiles(asFile('page.glb', '<html></html>'));
    await page.locator('.components-notice', { hasText: 'page.glb: This is not a valid .glb file' }).waitFor();
    const file = square(RED);
    await input.setInputFiles([asFile('my data.bin', file.binary()), asFile('a.gltf', file.gltf('my%20data.bin'))]);
    assert.deepEqual(await centerOf(page.locator('gl-model-viewer[src]')), RED);
    await page.getByRole('button', { name: 'Replace' }).click();
    await input.setInputFiles(asFile('green.glb', square(GREEN, ['Idle', 'Grow & <go>']).glb()));
    const view = page.locator('gl-model-viewer[src$=glb]');
    assert.deepEqual(await centerOf(view), GREEN);

    await page.getByLabel('Alternative text').fill(ALT);
    await page.getByLabel('Aspect ratio').selectOption('3/2');
    await page.getByRole('button', { name: 'Choose a poster' }).click();
    await page.getByRole('tab', { name: 'Media Library' }).click();
    await page.getByRole('checkbox', { name: 'poster' }).click();
    await page.getByRole('button', { name: 'Select', exact: true }).click();

    const { x, y, width, height } = await page.locator('gl-model-viewer[poster]').boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 - 40, y + height / 2, { steps: 2 });
    await page.mouse.up();
    const orbit = await view.evaluate((view) => (view.jumpCameraToGoal(), view.camera.orbit));
    assert.ok(orbit.theta > 5, 'the drag turns the preview');
    await page.getByRole('button', { name: 'Use this view' }).click();
    await page.getByLabel('Play animation').check();
    await page.getByLabel('Animation', { exact: true }).selectOption('Grow & <go>');
    await page.locator('gl-model-viewer[animation-name]').waitFor();

    await page.getByRole('button', { name: 'Publish', exact: true }).click();
    await page.locator('.editor-post-publish-panel').getByRole('button', { name: 'Publish', exact: true }).click();
    const link = await page.locator('.post-publish-panel__postpublish-header a').getAttribute('href');
    const [written] = await blocksOf(page);
    await edit('author', new URL(link).searchParams.get('p'));
    assert.deepEqual(await blocksOf(page), [{ caption: '', ...written }]);
    await page.goto('about:blank');

    const seen = (await visit(link)).locator('gl-model-viewer');
    assert.deepEqual(await centerOf(seen), GREEN);
    const shown = await seen.evaluate(({ alt, poster, animationName, clientWidth, clientHeight }) => [
      alt,
      poster,
      animationName,
      (clientWidth / clientHeight).toFixed(1),
    ]);
    assert.deepEqual(shown, [ALT, poster.source_url, 'Grow & <go>', '1.5']);
    const { theta, radius } = await seen.evaluate((view) => view.camera.orbit);
    assert.ok(Math.abs(theta - orbit.theta) < 0.1 && Math.abs(radius - orbit.radius) < 0.01, `${theta} ${radius}`);
  });

  it('takes a GLB from the media library, and previews it in the iframed editor too', async () => {
    const author = await logIn('author');
    await author.upload('Blue square.glb', square(BLUE).glb());
    const page = await edit('author', (await author.publish(STORED.split('\n\n')[2])).id);
    assert.deepEqual(await centerOf(page.locator('gl-model-viewer[src]')), RED);
    await page.locator('.wp-block-gl-elements-model').click({ position: { x: 20, y: 20 } });
    await page.getByRole('button', { name: 'Replace' }).click();
    await page.getByRole('button', { name: 'Media Library' }).click();
    await page.getByRole('tab', { name: 'Media Library' }).click();
    await page.getByRole('checkbox', { name: /^Blue/ }).click();
    await page.getByRole('button', { name: 'Select', exact: true }).click();
    assert.deepEqual(await centerOf(page.locator('gl-model-viewer[src*=Blue]')), BLUE);

    await page.getByRole('button', { name: 'Preview', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Mobile' }).click();
    const canvas = page.frameLocator('[name=editor-canvas]');
    assert.deepEqual(await centerOf(canvas.locator('gl-model-viewer[src]')), BLUE);
    await page.goto('about:blank');
  });

  it('runs nothing of an author’s in the editor of an administrator, nor for a visitor', async () => {
    const viewer = {
      src: '/stored/chair.glb',
      onload: 'window.ran = true',
      'x" onload="window.ran = true': '',
      dangerouslySetInnerHTML: { __html: 'text' },
      'ios-src': 'javascript:window.ran = true',
      'with-credentials': '',
      style: 'position:fixed',
    };
    const settings = JSON.stringify({ viewer, height: '1px;position:fixed', ratio: '1" onload="window.ran = true' });
    const content = STORED.split('\n\n')[2].replace(/{.*}/, settings);
    const { id, link } = await (await logIn('author')).publish(content);
    for (const page of [await edit('administrator', id), await visit(link)]) {
      const view = page.locator('gl-model-viewer[src]');
      assert.deepEqual(await centerOf(view), RED);
      assert.deepEqual(await attributesOf(view), { src: viewer.src, style: 'display:block;aspect-ratio:16/9' });
      assert.equal(await page.evaluate(() => window.ran), undefined);
    }
    const { request } = await visit('about:blank');
    assert.equal((await request.post('/?rest_route=/gl-elements/v1/preview', { data: { viewer } })).status(), 401);
  });

  describe('as the first release stored it', () => {
    const src = '/stored/chair.glb';
    const VIEWER = {
      src: `${src}?v=1&w=2`,
      alt: ALT,
      poster: '/stored/chair.png',
      'variant-name': 'Red',
      'shadow-intensity': '1',
      autoplay: '',
      'animation-name': 'Fold <fast>',
      'camera-orbit': '20deg 80deg 6m',
      'camera-target': '0m 0.1m 0m',
      'auto-rotate': '',
      hud: 'toolbar',
      ar: '',
      'ios-src': '/stored/chair.usdz',
    };
    const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
    const BLOCKS = [
      {
        id: 7,
        viewer: Object.fromEntries(Object.entries(VIEWER).map(([name, value]) => [name, escape(value)])),
        ratio: '4/3',
        align: 'wide',
        className: 'framed',
        anchor: 'chair',
        caption: 'Our <strong>best</strong> chair, <a href="/shop">for sale</a>',
      },
      { viewer: { src }, height: '300px', align: 'right', caption: '' },
      { viewer: { src, exposure: '2', 'not-yet-invented': 'kept' }, caption: '' },
      { caption: '' },
    ].map((attributes) => ({ isValid: true, ...attributes }));

    it('opens whole in the editor', async () => {
      const page = await edit('administrator', (await (await logIn('administrator')).publish(STORED)).id);
      assert.deepEqual(await blocksOf(page), BLOCKS);
      assert.equal(await page.evaluate((html) => wp.blocks.serialize(wp.blocks.parse(html)), STORED), STORED);
      await page.goto('about:blank');
    });

    it('shows whole to a visitor', async () => {
      const page = await visit((await (await logIn('author')).publish(STORED)).link);
      const views = await page.locator('gl-model-viewer').all();
      assert.equal(views.length, 3);
      assert.deepEqual(await attributesOf(views[0]), { ...VIEWER, style: 'display:block;aspect-ratio:4/3' });
      assert.equal(await page.locator('#chair.alignwide.framed').innerText(), 'Our best chair, for sale');
      const { width, height } = await views[1].boundingBox();
      assert.ok(width > 200 && height === 300, `${width} by ${height}`);
      assert.equal(await views[2].getAttribute('exposure'), '2');
      for (const view of views.slice(1)) assert.deepEqual(await centerOf(view), RED);
      await visit('about:blank');
    });

    it('is a poster and a link with the plugin off, and loses nothing when an author saves it then', async () => {
      const plugins = site.php(
        "$was = get_option('active_plugins'); update_option('active_plugins', []); return $was;",
      );
      let post;
      try {
        post = await (await logIn('author')).publish(STORED);
        const page = await visit(post.link);
        assert.equal(await page.locator('gl-model-viewer').count(), 0);
        assert.equal(await page.locator('#chair > a').getAttribute('href'), VIEWER.src);
        assert.equal(await page.locator('#chair > a > img').evaluate((img) => img.naturalWidth), 8);
      } finally {
        site.php("update_option('active_plugins', $input);", plugins);
      }
      assert.deepEqual(await blocksOf(await edit('author', post.id)), BLOCKS);
    });
  });
});
