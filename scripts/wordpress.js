// Zips the WordPress plugin: its source, the built classic script with its decoders, and the manifest's tags.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { strToU8, zipSync } from 'fflate';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const files = {};

const source = readdirSync('wordpress', { recursive: true }).sort();
for (const name of source.filter((name) => statSync(join('wordpress', name)).isFile())) {
  files[name.replaceAll(sep, '/')] = readFileSync(join('wordpress', name));
}
const scripts = ['.min', '-draco', '-meshopt', '-basis'].map((ending) => `dist/gl-elements${ending}.js`);
for (const path of [...scripts, 'LICENSE', 'THIRD-PARTY-NOTICES.md']) files[path] = readFileSync(path);

const tags = readJson('custom-elements.json')
  .modules.flatMap(({ declarations }) => declarations)
  .map(({ tagName, attributes }) => [tagName, attributes.map(({ name }) => name)]);
files['tags.json'] = strToU8(JSON.stringify(Object.fromEntries(tags)));
files['gl-elements.php'] = strToU8(
  `${files['gl-elements.php']}`.replace('%VERSION%', readJson('package.json').version),
);

writeFileSync('dist/gl-elements-wordpress.zip', zipSync({ 'gl-elements': files }, { level: 9 }));
