import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { before, describe, it } from 'node:test';
import { RED, square } from './support/files.js';
import { attributesOf, centerOf, logIn, site, useSite, visit } from './support/session.js';

const TAGS = JSON.parse(readFileSync('custom-elements.json', 'utf8')).modules.flatMap((module) => module.declarations);
const WITHHELD = ['shader', 'with-credentials'];
const OUR_SCRIPT = 'script[src*="gl-elements"]';
const asBlock = (name, content) => `<!-- wp:${name} -->${content}<!-- /wp:${name} -->`;

describe('tags and shortcodes', () => {
  useSite();

  let author, src;
  before(async () => {
    author = await logIn('author');
    src = (await author.upload('red.glb', square(RED).glb())).source_url;
  });
  const show = async (content, user = author) => visit((await user.publish(content)).link);

  /** The attributes of our tags as a browser reads them from the published post, with nothing run. */
  async function published(content) {
    const post = await author.publish(content);
    const read = (html) =>
      [...new DOMParser().parseFromString(html, 'text/html').querySelectorAll('*')]
        .filter((tag) => tag.localName.startsWith('gl-'))
        .map((tag) => [tag.localName, ...tag.getAttributeNames().filter((name) => name !== 'style')]);
    return author.page.evaluate(read, post.content.rendered);
  }

  const WAYS = {
    HTML: (tag, attributes) => `<${tag} ${attributes}></${tag}>`,
    shortcodes: (tag, attributes) => `[${tag} ${attributes}][/${tag}]`,
  };
  for (const [way, write] of Object.entries(WAYS)) {
    const withAll = (value) =>
      TAGS.map(({ tagName, attributes }) =>
        write(tagName, attributes.map(({ name }) => `${name}="${value}"`).join(' ')),
      ).join('\n\n');

    it(`lets an author write every tag and attribute of the manifest in ${way}, but for shaders and credentials`, async () => {
      const names = ({ attributes }) => attributes.map(({ name }) => name).filter((name) => !WITHHELD.includes(name));
      assert.deepEqual(
        await published(withAll('1')),
        TAGS.map((tag) => [tag.tagName, ...names(tag)]),
      );
    });

    it(`lets no script URL into any attribute in ${way}`, async () => {
      const urls = ['javascript:run()', ' JaVa&#x09;Script:run()', '&#106;avascript&#58;run()', 'a=javascript:run()'];
      for (const url of [...urls, 'data:text/html,run()', 'javascript&colon;run()', '\\x6aavascript:run()']) {
        const { content } = await author.publish(withAll(url));
        const found = await author.page.evaluate((html) => {
          const tags = [...new DOMParser().parseFromString(html, 'text/html').querySelectorAll('*')];
          const values = tags.flatMap((tag) => [...tag.attributes].filter(({ name }) => name !== 'alt'));
          const isScript = ({ value }) => /^(javascript|data):/.test(URL.parse(value.replace('a=', ''))?.protocol);
          return [tags.length > 5, values.filter(isScript).map(({ name }) => name)];
        }, content.rendered);
        assert.deepEqual(found, [true, []], url);
      }
    });

    it(`runs no script of an author’s in ${way}`, async () => {
      const run = 'window.ran=1';
      const attempts = [
        `onload="${run}" ONERROR='${run}' onanimationstart=${run}`,
        `alt='x" onload="${run}'`,
        `alt="x\\x22 onload=\\x22${run}"`,
        `alt="x&quot; onload=&quot;${run}"`,
        `alt="><img src=x onerror=${run}>"`,
        `alt="\\x3e\\x3cscript\\x3e${run}\\x3c/script\\x3e"`,
        `"onload=${run}"`,
        `height='1" onload="${run}' style="position:fixed"`,
      ];
      const views = attempts.map((attempt) => write('gl-model-viewer', `src="${src}" ${attempt} paused`));
      const page = await show([...views, `<gl-scene><script>${run}</script></gl-scene>`].join('\n\n'));
      assert.deepEqual(await centerOf(page.locator('gl-model-viewer').first()), RED);
      const found = await page.locator('.entry-content').evaluate((content) => {
        const tags = [...content.querySelectorAll('*')];
        return [
          ...tags.flatMap((tag) => tag.getAttributeNames().filter((name) => name.startsWith('on'))),
          ...tags.filter((tag) => tag.matches('script, [style*=fixed]')).map((tag) => tag.outerHTML),
        ];
      });
      assert.deepEqual([found, await page.evaluate(() => window.ran)], [[], undefined]);
    });
  }

  it('keeps values whole that kses and wptexturize would damage', async () => {
    const values = {
      alt: "JavaScript: 2 > 1 < 3 & it's -- 4x4 (c) ...",
      color: 'rgb(255 0 0 / 100%)',
      resources: 'a b.png=https://example.test/a.png?x=1&y=2; c.mtl=/c.txt',
      style: 'aspect-ratio: 1 / 1',
      'auto-rotate': '',
    };
    const attributes = Object.entries(values).map(([name, value]) => (value ? `${name}="${value}"` : name));
    const html = `<gl-model-viewer ${attributes.join('\n')}></gl-model-viewer>`;
    for (const user of [author, await logIn('administrator')]) {
      for (const content of [html, asBlock('html', html)]) {
        assert.deepEqual(await attributesOf((await show(content, user)).locator('gl-model-viewer')), values);
      }
    }
  });

  it('keeps our tags out of comments, titles and profiles', async () => {
    const html = '<gl-scene alt="a"></gl-scene>Hello';
    const { id } = await author.publish('Text');
    await author.rest('/wp/v2/comments', { data: { post: id, content: html } });
    // Without its nonce, as a forged one would be.
    const { page } = await logIn('administrator');
    await page.request.post('/wp-comments-post.php', { form: { comment_post_ID: id, comment: `${html}!` } });
    const comments = site.php("return array_column(get_comments(['post_id' => $input]), 'comment_content');", id);
    assert.deepEqual(comments.sort(), ['Hello', 'Hello!']);
    assert.equal((await author.publish('Text', { title: html })).title.raw, 'Hello');
    assert.equal((await author.rest('/wp/v2/users/me', { data: { description: html } })).description, 'Hello');
  });

  it('keeps a view’s children inside it, whatever wpautop does', async () => {
    const html = `<gl-scene paused>

      <gl-hud><div>One</div>

      <pre>Two</pre></gl-hud>

      <gl-model src="${src}"></gl-model>
    </gl-scene>`;
    const shortcodes = `[gl-scene paused height=200]\n\n[gl-hud]One Two[/gl-hud]\n\n[gl-model src="${src}"]\n[/gl-scene]`;
    for (const content of [html, shortcodes, asBlock('shortcode', shortcodes)]) {
      const page = await show(`Before\n${content}\nAfter`);
      const view = page.locator('gl-scene');
      const children = await view.evaluate((view) => [...view.children].map((child) => child.localName));
      assert.deepEqual(children, ['gl-hud', 'gl-model']);
      assert.deepEqual(await centerOf(view), RED);
      assert.match(await page.locator('.entry-content').innerText(), /^Before\s+One\s+Two\s+After$/);
      assert.doesNotMatch(await page.content(), /gl-shield/);
    }
  });

  it('loads nothing on a page without a view, not even for the excerpt of a post with one', async () => {
    await author.publish(`Excerpted <gl-scene></gl-scene> [gl-model-viewer src="${src}"]`);
    const { link } = await author.publish('About <code>&lt;gl-scene&gt;</code> and [[gl-scene]]');
    for (const [url, text] of [
      [link, /and \[gl-scene\]/],
      ['/', /Excerpted/],
    ]) {
      const page = await visit(url);
      assert.match(await page.innerText('body'), text);
      assert.equal(await page.locator(OUR_SCRIPT).count(), 0);
    }
  });

  async function expectViewBesideThePost() {
    const page = await show('Only text');
    assert.deepEqual(await centerOf(page.locator('gl-model-viewer')), RED);
    assert.equal(await page.locator(OUR_SCRIPT).count(), 1);
  }

  it('loads the script for a view in a template part', async () => {
    const administrator = await logIn('administrator');
    for (const content of [
      asBlock('html', WAYS.HTML('gl-model-viewer', `src="${src}"`)),
      asBlock('shortcode', `[gl-model-viewer src="${src}"]`),
    ]) {
      await administrator.rest('/wp/v2/template-parts/twentytwentythree//footer', { data: { content } });
      await expectViewBesideThePost();
    }
  });

  it('loads the script for a view in each kind of widget', async () => {
    site.php("switch_theme('twentytwentyone');");
    assert.equal(await (await show('Only text')).locator(OUR_SCRIPT).count(), 0);
    const html = WAYS.HTML('gl-model-viewer', `src="${src}"`);
    for (const widget of [
      ['block', { content: asBlock('html', html) }],
      ['custom_html', { content: html }],
      ['text', { text: html, filter: true, visual: true }],
      ['text', { text: `[gl-model-viewer src="${src}"]`, filter: true, visual: true }],
    ]) {
      site.php(
        `update_option("widget_$input[0]", [2 => $input[1], '_multiwidget' => 1]);
        wp_set_sidebars_widgets(['sidebar-1' => ["$input[0]-2"]]);`,
        widget,
      );
      await expectViewBesideThePost();
    }
  });
});
