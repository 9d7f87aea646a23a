import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { installed, load, project } from './support/project.js';

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const pointers = readJson(installed, 'package.json');
const manifest = readJson(installed, pointers.customElements);
const tagNames = manifest.modules.map(({ declarations }) => declarations[0].tagName);

describe('an editor', () => {
  it('finds a manifest that fits its schema', async () => {
    const { Ajv } = await load('ajv');
    const ajv = new Ajv({ strict: false });
    const schema = join(project, 'node_modules/custom-elements-manifest');
    assert.equal(manifest.schemaVersion, readJson(schema, 'package.json').version);
    assert.ok(ajv.validate(readJson(schema, 'schema.json'), manifest), ajv.errorsText());
  });

  it('completes tags, attributes and keywords with VS Code’s HTML service', async () => {
    const { getLanguageService, newHTMLDataProvider, TextDocument } = (await load('vscode-html-languageservice'))
      .default;
    const provider = newHTMLDataProvider('gl-elements', readJson(installed, 'dist/html-custom-data.json'));
    const service = getLanguageService({ customDataProviders: [provider], useDefaultDataProvider: false });
    const offers = (text) => {
      const document = TextDocument.create('page.html', 'html', 1, text);
      return service.doComplete(document, document.positionAt(text.length), service.parseHTMLDocument(document)).items;
    };
    const labels = (text) => offers(text).map(({ label }) => label);
    const attribute = (name) => offers('<gl-model-viewer ').find(({ label }) => label === name);

    assert.deepEqual(
      labels('<p><').filter((label) => label.startsWith('gl-')),
      tagNames,
    );
    assert.deepEqual(labels('<gl-model-viewer up-axis="'), ['y', 'z']);
    assert.equal(attribute('autoplay').textEdit.newText, 'autoplay');
    assert.match(attribute('exposure').documentation.value, /Multiplies all light[^]*Default: `1`/);
    assert.equal(attribute('shape'), undefined);
  });

  it('finds web-types through package.json', () => {
    const { name, version, contributions } = readJson(installed, pointers['web-types']);
    const { elements } = contributions.html;
    assert.deepEqual([name, version, elements.map((tag) => tag.name)], [pointers.name, pointers.version, tagNames]);
    const named = (list, wanted) => list.find((item) => item.name === wanted);
    const { attributes, js } = named(elements, 'gl-model-viewer');
    assert.deepEqual(named(attributes, 'up-axis').value, { kind: 'plain', type: '"y" | "z"', required: true });
    assert.equal(named(attributes, 'auto-rotate').value.required, false);
    assert.equal(named(js.properties, 'exposure').type, 'number');
    assert.equal(named(js.events, 'pick').type, 'CustomEvent<Pick>');
  });
});
