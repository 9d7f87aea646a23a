import { expect } from 'chai';
import { strToU8, zipSync } from 'fflate';
import { beside, fetchCount, fromOtherOrigin, png, serve, SQUARE_OBJ } from '../support/fixtures.js';
import { GltfBuilder, QUAD } from '../support/gltf-builder.js';
import { detailsOf, show, showModel } from '../support/page.js';

const OTHER = fromOtherOrigin('');
const ALLOW = `allow-origins="${OTHER}"`;
const CORS = { 'access-control-allow-origin': location.origin, 'access-control-allow-credentials': 'true' };
const SQUARE = `usemtl a\n${SQUARE_OBJ}`;

function quad(uri) {
  const file = new GltfBuilder();
  const index = uri && file.add('textures', { source: file.add('images', { uri }) });
  file.meshNode({ ...QUAD, material: file.add('materials', uri ? { emissiveTexture: { index } } : {}) });
  return file;
}

const image = () => png([['red']]);
const texturedPly = (url) =>
  `ply\nformat ascii 1.0\ncomment TextureFile ${url}\nelement vertex 3\n${[...'xyzst'].map((name) => `property float ${name}\n`).join('')}` +
  'element face 1\nproperty list uchar int vertex_indices\nend_header\n0 0 0 0 0\n1 0 0 1 0\n0 1 0 0 1\n3 0 1 2\n';

/** Each way for a file to name another: what it names, and the files that name it. */
const REFERENCES = {
  'a glTF buffer': [() => quad().binary(), (url) => ({ 'a.gltf': quad().gltf(url) })],
  'a glTF image': [image, (url) => ({ 'a.glb': quad(url).glb() })],
  'a material library': [() => 'newmtl a', (url) => ({ 'a.obj': `mtllib ${url}\n${SQUARE}` })],
  'an MTL texture': [image, (url) => ({ 'a.obj': `mtllib a.mtl\n${SQUARE}`, 'a.mtl': `newmtl a\nmap_Kd ${url}` })],
  'a PLY texture': [image, (url) => ({ 'a.ply': texturedPly(url) })],
  'an image of a zipped model': [image, (url) => ({ 'a.zip': zipSync({ 'a.ply': strToU8(texturedPly(url)) }) })],
};

const problemsOf = (view) => [...detailsOf(view, 'warning'), ...detailsOf(view, 'error')].map(({ message }) => message);
const serveTarget = async (body) => serve({ target: { body: await body, headers: CORS } });
const redirectTo = (location) => serve({ moved: { body: '', status: 302, headers: { location, ...CORS } } });

/** The test server is this page's origin too, so what was fetched is told by name. */
function watchFetches() {
  const calls = [];
  const original = fetch;
  window.fetch = (url, request) => (calls.push({ url: `${url}`, ...request }), original(url, request));
  restore = () => (window.fetch = original);
  return calls;
}
let restore;
afterEach(() => restore?.());

for (const [what, [content, filesNaming]] of Object.entries(REFERENCES)) {
  describe(`${what} on another origin`, () => {
    it('is not fetched, however its URL is written', async () => {
      const target = await serveTarget(content());
      const rest = `127.0.0.1:${location.port}${target}`;
      const starts = [
        'http://',
        'HTTP://',
        '//',
        '\\\\',
        '/\\',
        '\\/',
        '///',
        'http:\\\\',
        'ht\ttp://',
        '/\t/',
        '\x01//',
      ];
      for (const start of [...starts, '%2f%2f', `http://${location.host}@`, 'blob:http://', 'view-source:http://']) {
        const calls = watchFetches();
        await showModel(filesNaming(start + rest));
        restore();
        const origins = calls.map(({ url }) => new URL(url, location.href).origin);
        expect([...new Set(origins)], start).to.deep.equal([location.origin]);
      }
      expect(await fetchCount(target)).to.equal(0);
    });

    it('is not fetched through a redirect', async () => {
      const target = await serveTarget(content());
      const view = await showModel(filesNaming(await redirectTo(OTHER + target)));
      expect(problemsOf(view).join()).to.match(/redirects.*allow-origins/);
      expect(await fetchCount(target)).to.equal(0);
    });

    it('is used once the page allows that origin', async () => {
      const target = OTHER + (await serveTarget(content()));
      for (const url of [target, await redirectTo(target)]) {
        const view = await showModel(filesNaming(url), ALLOW);
        expect([problemsOf(view), !!view.model]).to.deep.equal([[], true]);
      }
    });
  });
}

describe('a redirect', () => {
  const showImage = (url, attributes) => showModel({ 'a.glb': quad(url).glb() }, attributes);

  it('within the page’s origin is followed', async () => {
    const target = await serveTarget(image());
    expect(problemsOf(await showImage(await redirectTo(target)))).to.deep.equal([]);
    expect(await fetchCount(target)).to.equal(1);
  });

  it('from a model’s own origin is not followed', async () => {
    const target = await serveTarget(image());
    const src = await serve({ 'a.glb': { body: quad(await redirectTo(target)).glb(), headers: CORS } });
    const view = await show(`<gl-model-viewer src="${OTHER + src}"></gl-model-viewer>`);
    expect([problemsOf(view).length, await fetchCount(target)]).to.deep.equal([1, 0]);
  });

  it('past the allowed origins carries no cookies, and its file is not used', async () => {
    const moved = await redirectTo(OTHER + (await serveTarget(image())));
    const calls = watchFetches();
    const view = await showImage(moved, 'with-credentials allow-origins="http://localhost:1"');
    expect(problemsOf(view).join()).to.include('redirects');
    const following = calls.filter(({ url, redirect, mode }) => url.endsWith('moved') && !redirect && !mode);
    expect([...new Set(following.map(({ credentials }) => credentials))]).to.deep.equal(['omit']);
  });

  it('of a URL that the page gave is followed', async () => {
    const moved = await redirectTo(OTHER + (await serveTarget(image())));
    expect(problemsOf(await showImage('a.png', `resources="a.png=${moved}"`))).to.deep.equal([]);
  });
});

describe('a model on another origin', () => {
  it('has its companions fetched from beside it, with cookies only if the page asks', async () => {
    const file = quad();
    const files = {
      'a.gltf': { body: file.gltf('a.bin'), headers: CORS },
      'a.bin': { body: file.binary(), headers: CORS },
    };
    for (const [attribute, expected] of Object.entries({ '': 'same-origin', 'with-credentials': 'include' })) {
      const src = OTHER + (await serve(files));
      const calls = watchFetches();
      expect((await show(`<gl-model-viewer src="${src}" ${attribute}></gl-model-viewer>`)).model.triangles).to.equal(2);
      restore();
      expect(calls.find(({ url }) => url === beside(src, 'a.bin')).credentials).to.equal(expected);
    }
  });
});
