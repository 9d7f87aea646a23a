import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { before, describe, it } from 'node:test';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { GltfBuilder, QUAD } from '../support/gltf-builder.js';
import { writeHdr } from '../support/hdr-writer.js';
import { BLUE, GREEN, image, RED, square, unlit } from './support/files.js';
import { centerOf, logIn, site, useSite, visit } from './support/session.js';
import { PASSWORD } from './support/site.js';

const SQUARE_OBJ = 'v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nf 1/1 2/1 3/1 4/1\n';
const FILES = {
  'a.glb': square(RED).glb(),
  'b.GLTF': square(RED).gltf(),
  'c.bin': square(RED).binary(),
  'd.obj': `\ufeff${SQUARE_OBJ}`,
  'e.mtl': '# Materials\rnewmtl a\rKd 1 0 0',
  'f.stl':
    'solid a\nfacet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\nendsolid',
  'g.stl': Buffer.alloc(134).fill(1, 80, 81),
  'h.ply':
    'ply\nformat ascii 1.0\nelement vertex 1\nproperty float x\nproperty float y\nproperty float z\nend_header\n0 0 0',
  'i.hdr': writeHdr(8, 4, () => [1, 1, 1]),
  'j.ktx2': readFileSync('test/fixtures/quadrants-uastc.ktx2'),
  'k.usdz': zipSync({ 'k.usda': strToU8('#usda 1.0') }, { level: 0 }),
};

describe('uploads', () => {
  useSite();

  let author;
  before(async () => (author = await logIn('author')));
  const viewOf = async (content) => (await visit((await author.publish(content)).link)).locator('[id=view]');
  const colorOf = async ({ source_url }) =>
    centerOf(await viewOf(`[gl-model-viewer id=view src="${source_url}" shading=unlit]`));

  it('come with the decoders and the licences in the zip', () => {
    const files = unzipSync(readFileSync('dist/gl-elements-wordpress.zip'));
    const decoders = ['draco', 'meshopt', 'basis'].map((name) => `dist/gl-elements-${name}.js`);
    for (const path of [...decoders, 'LICENSE', 'THIRD-PARTY-NOTICES.md']) {
      assert.ok(readFileSync(path).equals(files[`gl-elements/${path}`]), path);
    }
  });

  it('take each kind of file, unchanged', async () => {
    for (const [name, content] of Object.entries(FILES)) {
      const { source_url, message } = await author.upload(name, content);
      assert.equal(message, undefined, name);
      assert.deepEqual(await (await author.page.request.get(source_url)).body(), Buffer.from(content));
    }
  });

  it('refuse HTML, PHP and other content under those names, before or after a true file', async () => {
    const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
    for (const [name, content] of Object.entries(FILES)) {
      for (const fake of [
        'Only words, and enough of them to be longer than the header of a binary STL, which has 84 bytes.',
        join('<html><img src=x onerror=run()>\n', content),
        join(content, '<?php run();'),
        join(content, Buffer.alloc((1 << 20) - Buffer.from(content).length - 3, ' '), '<script>run()</script>'),
      ]) {
        assert.match((await author.upload(name, fake)).message, /not a valid \.\w+ file/, name);
      }
    }
    assert.match((await author.upload('a.php', FILES['a.glb'])).message, /not allowed/);
    assert.match((await author.upload('a.php.glb', FILES['a.glb'])).source_url, /a\.php_\.glb$/);
  });

  it('refuse the same by XML-RPC', async () => {
    const send = async (content) => {
      const member = (name, value) => `<member><name>${name}</name><value>${value}</value></member>`;
      const bits = `<base64>${Buffer.from(content).toString('base64')}</base64>`;
      const file = `<struct>${member('name', 'x.obj')}${member('type', 'model/obj')}${member('bits', bits)}</struct>`;
      const values = [1, 'author', PASSWORD, file].map((value) => `<param><value>${value}</value></param>`).join('');
      const data = `<methodCall><methodName>wp.uploadFile</methodName><params>${values}</params></methodCall>`;
      return (await author.page.request.post('/xmlrpc.php', { data })).text();
    };
    assert.match(await send(SQUARE_OBJ), /uploads\/.*x\.obj/);
    assert.match(await send('<html></html>'), /not a valid \.obj file/);
  });

  it('draw a Draco file, with the script’s version in its URL', async () => {
    const file = new GltfBuilder({ materials: [unlit({ baseColorFactor: [0, 0, 1, 1] })] });
    const POSITION = file.add('accessors', { componentType: 5126, type: 'VEC3', count: 4 });
    const draco = { bufferView: file.view(readFileSync('test/fixtures/tile.drc')), attributes: { POSITION: 0 } };
    file.meshNode({ POSITION, material: 0, extensions: { KHR_draco_mesh_compression: draco } });
    const { source_url } = await author.upload('draco.glb', file.glb());
    const view = await viewOf(`[gl-model-viewer id=view src="${source_url}"]`);
    assert.deepEqual(await centerOf(view), BLUE);
    assert.equal(await view.page().locator('script[src*="gl-elements.min.js?ver="]').count(), 1);
  });

  it('find an OBJ’s materials and texture, though renamed, scaled and in another month’s folder', async () => {
    const texture = await author.upload('Old Wood (é).JPG', image(GREEN, { width: 3000, type: 'jpeg' }));
    assert.match(texture.source_url, /Old-Wood-e-scaled\.jpg$/i);
    const library = await author.upload('my table.mtl', 'newmtl a\r\nmap_Kd -s 1 1 1 C:\\maps\\old wood (é).jpg\r\n');
    site.php(
      `$path = wp_upload_dir('2020/03')['path'] . '/moved.mtl';
      rename(get_attached_file($input), $path);
      update_attached_file($input, $path);`,
      library.id,
    );
    const model = await author.upload('table.obj', `mtllib my table.mtl\nusemtl a\n${SQUARE_OBJ}`);
    const path = new URL(model.source_url).pathname;
    const view = await viewOf(`<gl-scene id="view"><gl-model src="${path}" shading="unlit"></gl-model></gl-scene>`);
    const [red, green, blue] = await centerOf(view);
    assert.ok(red + blue < 6 && green > 200, `${[red, green, blue]}`);
    assert.match(await view.getAttribute('resources'), /^my table\.mtl=[^;]+2020\/03[^;]+;old wood[^;]+-e\.jpg$/i);
  });

  it('give each model its own files when all have the same names, and let `resources` overrule that', async () => {
    const file = new GltfBuilder({ images: [{ uri: 'textures/skin.png' }], textures: [{ source: 0 }] });
    file.meshNode({ ...QUAD, material: file.add('materials', unlit({ baseColorTexture: { index: 0 } })) });
    const uploadWith = async (color) => {
      const model = await author.upload('scene.gltf', file.gltf('scene.bin'));
      const other = await (await logIn('neighbour')).upload('skin.png', image(BLUE));
      await author.upload('scene.bin', file.binary());
      await author.upload('skin.png', image(color));
      return { ...model, other };
    };
    const [first, second] = [await uploadWith(RED), await uploadWith(GREEN)];
    assert.deepEqual([await colorOf(first), await colorOf(second)], [RED, GREEN]);
    assert.deepEqual(await colorOf(await author.upload('again.gltf', file.gltf('scene.bin'))), GREEN);
    const resources = `skin.png=${first.other.source_url}`;
    const view = await viewOf(`[gl-model-viewer id=view src="${second.source_url}" resources="${resources}"]`);
    assert.deepEqual(await centerOf(view), BLUE);
  });

  it('show a panorama itself, and not its scaled copy', async () => {
    const { source_url } = await author.upload('hall.jpg', image(BLUE, { width: 3000, height: 1500, type: 'jpeg' }));
    assert.match(source_url, /hall-scaled\.jpg$/);
    const view = await viewOf(`[gl-skybox id=view src="${source_url}" poster="${source_url}"]`);
    const sources = await view.evaluate(({ src, poster }) => [src, poster]);
    assert.deepEqual(sources, [source_url.replace('-scaled', ''), source_url]);
    assert.ok((await centerOf(view))[2] > 250);
  });
});
