import assert from 'node:assert/strict';
import { test } from 'node:test';
import { guessFormat } from '../../src/formats/guess.ts';
import { sniffFormat } from '../../src/formats/sniff.ts';
import { fuzz } from '../support/fuzz.js';

const formatOf = (head, name) => sniffFormat(head) ?? guessFormat(head, name);
const sniff = (text, name = 'download') => formatOf(Buffer.from(text, 'latin1'), name);

test('the bytes tell the format, whatever the name says', () => {
  const cases = [
    ['glb', 'glTF\x02\0\0\0'],
    ['gltf', '\xef\xbb\xbf{\n "asset": {}}'],
    ['zip', 'PK\x03\x04'],
    ['gzip', '\x1f\x8b\x08'],
    ['ply', 'ply\r\nformat ascii 1.0'],
    ['stl', '# note\nSOLID a\n FACET NORMAL 0 0 1'],
    ['stl', `${'solid part'.padEnd(80)}\x01\0\0\0`],
    ['obj', 'o a\nv -1 0 0'],
    ['obj', '\xff\xfev\0 \x001\0'],
  ];
  for (const [format, text] of cases) {
    for (const name of ['download', 'a.stl', 'a.obj']) assert.equal(sniff(text, name), format);
  }
});

test('a file of another kind is named', () => {
  const cases = {
    FBX: 'Kaydara FBX Binary',
    Blender: 'BLENDER-v300',
    USD: '#usda 1.0',
    COLLADA: '<?xml?>\n<COLLADA>',
    STEP: 'ISO-10303-21;',
    image: '\xff\xd8\xff\xe0\0\x10JFIF',
    MTL: '# Blender\nnewmtl a\n',
  };
  for (const [kind, text] of Object.entries(cases)) {
    assert.throws(() => sniff(text, 'a.obj'), {
      code: /image|MTL/.test(kind) ? 'format' : 'unsupported',
      message: new RegExp(kind),
    });
  }
  assert.throws(() => sniff('Dear reader'), { code: 'format' });
});

test('any start of a file gives a format or one of our errors', async () => {
  for (const start of [
    'ply\nformat ascii 1.0',
    '{ "asset": {} }',
    'solid a\n facet normal',
    '# a\nv 1 2 3',
    'PK\x03\x04',
  ]) {
    const isFormat = (format) => assert.match(format, /^(obj|stl|ply|gltf|glb|zip|gzip)$/);
    await fuzz(start, (head) => formatOf(head, 'file'), isFormat, 100);
  }
});
