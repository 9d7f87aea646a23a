// Gives a test file a site with the plugin installed from its zip, and a browser in which users are logged in.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { after, afterEach, before } from 'node:test';
import { chromium } from 'playwright';
import { launchOptions } from '../../../scripts/chromium.js';
import { PASSWORD, Site } from './site.js';

export const site = new Site();
const users = new Map();
const errors = [];
let browser;

class User {
  constructor(page, nonce) {
    Object.assign(this, { page, nonce });
  }

  async rest(route, options) {
    const headers = { 'X-WP-Nonce': this.nonce };
    return (await this.page.request.post(`/?rest_route=${route}`, { ...options, headers })).json();
  }

  /** Gives the attachment, or WordPress's error. */
  upload(name, content) {
    const file = { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) };
    return this.rest('/wp/v2/media', { multipart: { file } });
  }

  publish(content, fields) {
    return this.rest('/wp/v2/posts', { data: { title: 'A post', status: 'publish', content, ...fields } });
  }
}

async function newPage() {
  const context = await browser.newContext({ baseURL: site.url, viewport: { width: 1500, height: 900 } });
  context.setDefaultTimeout(120_000);
  const page = await context.newPage();
  page.on('pageerror', (error) => /gl-elements/.test(error.stack) && errors.push(error.stack));
  page.on('dialog', (dialog) => dialog.accept());
  return page;
}

/** `administrator`, or one of the authors: `author` and `neighbour`. */
export async function logIn(name) {
  if (!users.has(name)) {
    const page = await newPage();
    await page.request.post('/wp-login.php', { form: { log: name, pwd: PASSWORD }, maxRedirects: 0 });
    const nonce = await (await page.request.get('/wp-admin/admin-ajax.php?action=rest-nonce')).text();
    users.set(name, new User(page, nonce));
  }
  return users.get(name);
}

/** Opens a page as someone who is not logged in. */
export async function visit(url) {
  if (!users.has('visitor')) users.set('visitor', new User(await newPage()));
  const { page } = users.get('visitor');
  await page.goto(url);
  return page;
}

/** The `[r, g, b, a]` in the middle of a view, once it is drawn. */
export const centerOf = (locator) =>
  locator.evaluate(async (view) => {
    await customElements.whenDefined(view.localName);
    await view.drawComplete;
    const pen = new OffscreenCanvas(65, 65).getContext('2d');
    pen.drawImage(await createImageBitmap(await view.toBlob({ width: 65, height: 65 })), 0, 0);
    return [...pen.getImageData(32, 32, 1, 1).data];
  });

export const attributesOf = (locator) =>
  locator.evaluate((tag) => Object.fromEntries(Array.from(tag.attributes, ({ name, value }) => [name, value])));

export function useSite() {
  before(async () => {
    if (!existsSync('dist/gl-elements.min.js')) execSync('npx rollup -c --silent', { stdio: 'inherit' });
    execSync('node scripts/wordpress.js', { stdio: 'inherit' });
    await site.start();
    const options = launchOptions();
    options.args.push('--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server');
    browser = await chromium.launch(options);

    const { page } = await logIn('administrator');
    await page.goto('/wp-admin/plugin-install.php?tab=upload');
    await page.setInputFiles('#pluginzip', 'dist/gl-elements-wordpress.zip');
    await page.click('#install-plugin-submit');
    await page.getByRole('link', { name: 'Activate Plugin' }).click();
    await page.getByText('Plugin activated.').waitFor();
    await page.goto('about:blank');
  });

  afterEach(() => assert.deepEqual([...errors.splice(0), ...site.complaints], []));

  after(async () => {
    await browser?.close();
    await site.stop();
  });
}
