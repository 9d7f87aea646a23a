import { beside, serve } from './fixtures.js';
import { mount, nextEvent } from './page.js';

export const CLASSIC = '<script src="/dist/gl-elements.min.js"></script>';
export const moduleOf = (tag) => `<script type="module" src="/dist/browser/${tag}.js"></script>`;

/** Opens a page of its own, and gives its first view. */
export async function openPage(html, files = {}, headers = {}) {
  const page = { body: `<!doctype html>${html}`, headers: { 'content-type': 'text/html', ...headers } };
  const url = await serve({ 'page.html': page, ...files });
  const frame = mount(`<iframe src="${beside(url, 'page.html')}"></iframe>`);
  await nextEvent(frame, 'load');
  return frame.contentDocument.getElementById('view');
}
