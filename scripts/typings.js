// Writes into dist/ what editors and frameworks need to know of the tags, all from custom-elements.json.
// It runs after tsc, whose declarations it adds to.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { customData, webTypes } from './manifest/editors.js';
import { FRAMEWORKS } from './manifest/frameworks.js';
import { attributeTypes, membersOf, TAG_EVENTS } from './manifest/types.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const tags = readJson('custom-elements.json').modules.map(({ path, declarations }) => ({ path, ...declarations[0] }));

appendFileSync('dist/types/elements/core/events.d.ts', TAG_EVENTS);
for (const tag of tags) {
  const file = tag.path.replace(/^src(.*)ts$/, 'dist/types$1d.ts');
  appendFileSync(file, membersOf(tag, readFileSync(file, 'utf8')));
}

writeFileSync('dist/types/elements/markup.d.ts', attributeTypes(tags));
for (const [name, typingsFor] of Object.entries(FRAMEWORKS)) {
  writeFileSync(`dist/types/${name}.d.ts`, typingsFor(tags));
  // Whoever imports the typings for real must not be left with tags that draw nothing.
  writeFileSync(`dist/lib/${name}.js`, "export * from './gl-elements.js';\n");
}

writeFileSync('dist/html-custom-data.json', JSON.stringify(customData(tags)));
writeFileSync('dist/web-types.json', JSON.stringify(webTypes(tags, readJson('package.json'))));
