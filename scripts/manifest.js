// Writes custom-elements.json and docs/reference.md. The words come from the source's JSDoc, and each attribute's
// accepted form and default from the built tags. With --check it fails if the files are out of date instead.
import { readFileSync, writeFileSync } from 'node:fs';
import { readTags } from './manifest/read-tags.js';
import { referenceFor } from './manifest/reference.js';

const tags = await readTags();

const moduleOf = ({ path, ...declaration }) => {
  const reference = { name: declaration.name, module: path };
  return {
    kind: 'javascript-module',
    path,
    declarations: [{ kind: 'class', customElement: true, ...declaration }],
    exports: [
      { kind: 'js', name: declaration.name, declaration: reference },
      { kind: 'custom-element-definition', name: declaration.tagName, declaration: reference },
    ],
  };
};

const files = {
  'custom-elements.json': `${JSON.stringify({ schemaVersion: '2.1.0', modules: tags.map(moduleOf) }, null, 2)}\n`,
  'docs/reference.md': referenceFor(tags),
};

for (const [path, content] of Object.entries(files)) {
  if (!process.argv.includes('--check')) writeFileSync(path, content);
  else if (readFileSync(path, 'utf8') !== content) throw new Error(`${path} is out of date: run "npm run manifest".`);
}
