import { expect } from 'chai';
import { gzipSync, strToU8, zipSync } from 'fflate';
import {
  beside,
  CUBE_OBJ,
  FACING_SQUARE,
  fetchCount,
  fromOtherOrigin,
  png,
  release,
  serve,
  sphereObj,
  SQUARE_OBJ,
} from '../support/fixtures.js';
import { detailsOf, eventsOf, mount, partOf, show, showModel, until } from '../support/page.js';
import { expectColor, pictureOf } from '../support/pixels.js';
import { seededRandom } from '../support/random.js';

const UNLIT = `${FACING_SQUARE} shading="unlit"`;
const SQUARE = `mtllib a.mtl\nusemtl a\n${SQUARE_OBJ}`;
const CORS = { 'access-control-allow-origin': '*' };
const mapping = (name) => `newmtl a\nKd 1 1 0\nmap_Kd ${name}`;
const red = () => png([['red']]);
const showUrl = (src, attributes = '') => show(`<gl-model-viewer src="${src}" ${attributes}></gl-model-viewer>`);

async function expectTextured(view) {
  expect(detailsOf(view, 'warning')).to.deep.equal([]);
  expectColor((await pictureOf(view)).center, [255, 0, 0, 255]);
}

describe('a file that cannot be shown', () => {
  const cases = {
    missing: [{ status: 404, body: '' }, 'network', /not found.*404/],
    forbidden: [{ status: 403, body: '' }, 'network', /refused.*403/],
    empty: ['', 'format', /empty/],
    'cut off by the server': [{ body: sphereObj(), cut: true }, 'network', /cut off/],
    'cut off before its faces': [{ body: '# exported\nmtllib a.mtl\nv 1 2' }, 'format', /cut off|no geometry|nothing/i],
    'a web page': ['\n<!DOCTYPE html><html><body>Log in', 'format', /web page/],
    'a Git LFS pointer': ['version https://git-lfs.github.com/spec/v1\noid sha256:12\nsize 9\n', 'format', /Git LFS/],
    'an image': [red(), 'format', /image/],
    'a damaged zip': [zipSync({ 'a.obj': strToU8(CUBE_OBJ) }).slice(0, 60), 'format', /zip is cut off/],
    'a zip of other things': [zipSync({ 'a.txt': strToU8('a'), 'b.txt': strToU8('b') }), 'format', /no OBJ/],
    'a damaged gzip': [gzipSync(strToU8(sphereObj())).slice(0, 900), 'format', /gzip data is cut off/],
  };
  for (const [what, [file, code, cause]] of Object.entries(cases)) {
    it(`gives one error when it is ${what}, and the next src works`, async () => {
      const src = await serve({ 'thing.obj': file, 'cube.obj': CUBE_OBJ });
      const view = await showUrl(src);
      const errors = detailsOf(view, 'error');
      expect(errors).to.have.length(1);
      expect(errors[0]).to.include({ code, url: location.origin + src });
      expect(errors[0].message).to.match(cause).and.include('thing.obj');
      expect(partOf(view, 'error').textContent).to.equal(errors[0].message);
      expect([view.model, eventsOf(view, 'load').length]).to.deep.equal([null, 0]);

      view.src = beside(src, 'cube.obj');
      expect((await pictureOf(view)).center[3]).to.equal(255);
      expect(partOf(view, 'error')).to.equal(null);
    });
  }

  it('names CORS when another origin refuses, after one try past the cache', async () => {
    const src = await serve({ 'cube.obj': CUBE_OBJ });
    expect(detailsOf(await showUrl(fromOtherOrigin(src)), 'error')[0].message).to.include('CORS');
    expect(await fetchCount(src)).to.equal(2);
  });

  it('shows a name as text, never as markup', async () => {
    const view = await showUrl(`/fixtures/${encodeURIComponent('<img src=x>.obj')}`);
    expect(partOf(view, 'error').textContent).to.include('<img src=x>.obj');
    expect(view.shadowRoot.querySelector('img')).to.equal(null);
  });
});

describe('loading', () => {
  it('shows only the last src when it changes in the middle of a load', async () => {
    const slow = await serve({ 'ball.obj': { body: sphereObj(), hold: true }, 'cube.obj': CUBE_OBJ });
    const view = mount(`<gl-model-viewer src="${slow}"></gl-model-viewer>`);
    await until(() => eventsOf(view, 'progress').length);
    view.src = beside(slow, 'cube.obj');
    await view.drawComplete;
    await release(slow);
    expect(view.model.triangles).to.equal(12);
    expect([eventsOf(view, 'load').length, eventsOf(view, 'error').length]).to.deep.equal([1, 0]);
    view.src = null;
    expect((await pictureOf(view)).find().count).to.equal(0);
  });

  it('takes Content-Length only as a hint', async () => {
    const text = sphereObj();
    const compressed = { body: gzipSync(strToU8(text)), headers: { 'content-encoding': 'gzip' } };
    for (const file of [compressed, { body: text, noLength: true }]) {
      const view = await showModel({ 'ball.obj': file });
      expect(view.model.triangles).to.be.above(2000);
      for (const { loaded, total } of detailsOf(view, 'progress')) expect(!total || loaded <= total).to.equal(true);
    }
  });

  it('tells the format from the bytes, and fetches a signed URL unchanged', async () => {
    const query = 'sig=a%2Fb+c&name=x.stl';
    const view = await showUrl(
      `${await serve({ download: { body: CUBE_OBJ, query } })}?${query.replace('&', '&amp;')}`,
    );
    expect(view.model).to.include({ format: 'obj', triangles: 12 });
  });

  it('opens a gzip by its bytes, and a zip with companions in any letter case', async () => {
    const image = new Uint8Array(await (await red()).arrayBuffer());
    const gzip = { 'a.obj': gzipSync(strToU8(SQUARE)), 'a.mtl': mapping('a.png'), 'a.png': image };
    await expectTextured(await showModel(gzip, UNLIT));
    const zip = zipSync({
      '__MACOSX/._a.obj': strToU8('junk'),
      'Model/a.obj': strToU8(SQUARE),
      'Model/A.MTL': strToU8(mapping('C:\\Maps\\Wood.PNG')),
      'textures/wood.png': image,
    });
    await expectTextured(await showModel({ 'a.zip': zip }, UNLIT));
  });

  it('refuses a zip that says it expands past the limit', async () => {
    // Deflate cannot shrink by much more than 1,000 to 1, so a believable zip is over a megabyte.
    const { integer } = seededRandom(1);
    const zip = zipSync({ 'a.obj': new Uint8Array(1_200_000).map(() => integer(0, 255)) }, { level: 1 });
    const directory = zip.findLastIndex((byte, at) => byte === 0x50 && zip[at + 1] === 0x4b && zip[at + 2] === 1);
    new DataView(zip.buffer).setUint32(directory + 24, 2 ** 30 + 1, true);
    expect(detailsOf(await showModel({ 'a.zip': zip }), 'error')[0].code).to.equal('limit');
  });
});

describe('companion files', () => {
  const places = {
    'a Windows path': ['maps\\a b.png', 'maps/a b.png'],
    'a path on a disk': ['C:\\Users\\me\\a.png', 'a.png'],
    'a folder that was flattened': ['maps/a.png', 'a.png'],
    'a name with # and %': ['no#1 50%.png', 'no#1 50%.png'],
  };
  for (const [what, [written, stored]] of Object.entries(places)) {
    it(`are found from ${what}`, async () => {
      await expectTextured(await showModel({ 'a.obj': SQUARE, 'a.mtl': mapping(written), [stored]: red() }, UNLIT));
    });
  }

  it('are found through resources and mtl', async () => {
    const other = await serve({ 'renamed.mtl': mapping('My Wood.png'), 'my-wood-1.png': red() });
    const resources = `x=y; my wood.PNG = ${beside(other, 'my-wood-1.png')}?v=1`;
    await expectTextured(await showModel({ 'a.obj': SQUARE }, `${UNLIT} mtl="${other}" resources="${resources}"`));
  });

  for (const [what, file] of Object.entries({
    missing: {},
    'a web page': { 'a.png': '<html>' },
    damaged: { 'a.png': 'no image' },
  })) {
    it(`give one warning and a drawn model when a texture is ${what}`, async () => {
      const view = await showModel({ 'a.obj': SQUARE, 'a.mtl': mapping('a.png'), ...file }, UNLIT);
      expectColor((await pictureOf(view)).center, [255, 255, 0, 255]);
      expect(detailsOf(view, 'warning').map(({ message }) => message.includes('a.png'))).to.deep.equal([true]);
      expect(eventsOf(view, 'error')).to.have.length(0);
    });
  }

  it('come from another origin only when the page allows it', async () => {
    const image = await serve({ 'a.png': { body: red(), headers: CORS } });
    const files = { 'a.obj': SQUARE, 'a.mtl': mapping(fromOtherOrigin(image)) };
    expect(detailsOf(await showModel(files, UNLIT), 'warning')[0].message).to.include('allow-origins');
    expect(await fetchCount(image)).to.equal(0);
    await expectTextured(await showModel(files, `${UNLIT} allow-origins="${fromOtherOrigin('')}"`));
  });
});
