import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assertNear, companionsOf, load, messagesOf } from '../support/meshes.js';
import { parseMtl } from '../../src/formats/mtl/parse-mtl.ts';
import { fuzz } from '../support/fuzz.js';

const obj = (library) => `mtllib ${library}\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl Paint #2\nf 1/1 2/1 3/1\n`;
async function read(statements) {
  const companions = companionsOf({ 'a.mtl': `newmtl Paint #2\n${statements}`, 'my wood.png': 'image' });
  const model = await load('obj', obj('a.mtl'), { companions });
  return { ...model.materials[0], messages: messagesOf(model), opened: companions.opened };
}

test('colours are sRGB, and ambient and filter terms change nothing', async () => {
  const material = await read('KD 0,5 1 0 # green\r\nKa 1 1 1\r\nTf 1 1 1\r\nillum 4');
  assertNear(material.color, [0.21404, 1, 0]);
  assert.deepEqual([material.shading, material.emissive, material.alphaMode], ['phong', [0, 0, 0], 'opaque']);
});

test('d wins over Tr, and a lone Tr 1 is opaque with a warning', async () => {
  const cases = { 'd 0.75\nTr 0.5': [0.75, 0], 'Tr 1\nd 0.5': [0.5, 0], 'Tr 0.25': [0.75, 0], 'Tr 1': [1, 1] };
  for (const [statements, expected] of Object.entries(cases)) {
    const { opacity, messages } = await read(statements);
    assert.deepEqual([opacity, messages.length], expected);
  }
});

test('a black or absent Kd is white under a texture, which is opened once', async () => {
  for (const [diffuse, color] of [
    ['Kd 0 0 0', [1, 1, 1]],
    ['', [1, 1, 1]],
    ['Kd 1 0 0', [1, 0, 0]],
  ]) {
    const material = await read(`${diffuse}\nMap_kd my wood.png\nmap_d my wood.png`);
    assert.deepEqual([material.color, material.opened], [color, ['a.mtl', 'my wood.png']]);
  }
});

test('map options come from both ends, and act on flipped v', async () => {
  const { maps, normalScale } = await read('map_Kd -s 2 3 1 -clamp on my wood.png -o 0.1 0.2\nbump my wood.png -bm 4');
  const [a, b, c, d, e, f] = maps.color.transform;
  const [u, v] = [0.3, 0.4];
  assertNear([a * u + c * (1 - v) + e, 1 - (b * u + d * (1 - v) + f)], [2 * u + 0.1, 3 * v + 0.2]);
  assert.deepEqual([maps.color.wrapS, maps.bump.image.name, normalScale], [33071, 'my wood.png', 4]);
});

test('a missing or TGA texture leaves Kd, and is named in a warning', async () => {
  for (const file of ['lost.png', 'old.tga']) {
    const { color, maps, messages } = await read(`Kd 1 0 0\nmap_Kd ${file}`);
    assert.deepEqual([color, maps, messages.length, messages[0].includes(file)], [[1, 0, 0], {}, 1, true]);
  }
});

test('PBR terms give PBR shading', async () => {
  const { shading, roughness, metallic, clearcoat } = await read('Ns 10\nPr 0.2\nPm 0.3\nPc 0.5');
  assert.deepEqual([shading, roughness, metallic, clearcoat], ['pbr', 0.2, 0.3, 0.5]);
});

test('mtllib is one name or a list, and the page can replace it', async () => {
  const files = { 'my lib.mtl': Buffer.from('\ufeffnewmtl Paint #2\nKd 0 0 1', 'utf16le') };
  for (const [line, mtl] of [['my lib.mtl'], ['lost.mtl my\\ lib.mtl'], ['lost.mtl', 'my lib.mtl']]) {
    const { materials, warnings } = await load('obj', obj(line), { files, mtl });
    assert.deepEqual([materials[0].color, warnings], [[0, 0, 1], []]);
  }
  assert.match(messagesOf(await load('obj', obj('lost.mtl'))).join('|'), /^[^|]*lost\.mtl[^|]*$/);
});

test('random damage gives materials whose numbers are all finite', () => {
  const library = `newmtl a\nKd 1 .5 0\nKe 2 2 2\nNs 9\nd .5\nmap_Kd -s 2 2 -o .5 .5 -clamp on a.png\nbump -bm 2 b.png
newmtl b\nPr .5\nPm 1\nNi 1.4\nPs 1\nPc 1\naniso .5\nanisor .2\nTr .2\n`;
  const allFinite = (_key, value) => (assert.ok(typeof value !== 'number' || Number.isFinite(value)), value);
  return fuzz(
    library,
    (bytes) => parseMtl(new TextDecoder().decode(bytes)),
    (all) => JSON.stringify(all, allFinite),
  );
});

test('a number too large to compute with is ignored', async () => {
  const { anisotropyRotation, emissive } = await read('aniso 1\nanisor 1e308\nKe 1e300');
  assert.deepEqual([anisotropyRotation, emissive], [0, [0, 0, 0]]);
});
