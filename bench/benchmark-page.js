import { cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { installPackages } from '../scripts/install.js';
import { bundle, readProbe, unpack, writeCode } from './harness/files.js';
import { inputsOf } from './harness/page.js';
import { visitorRows } from './rows.js';

function copyLicences(folder) {
  const { dependencies } = JSON.parse(readFileSync('bench/package.json', 'utf8'));
  const installed = Object.keys(dependencies).map((name) => [name, `bench/node_modules/${name}`]);
  const packed = visitorRows.flatMap(inputsOf).flatMap(({ packed }) => (packed ? [[packed.name, unpack(packed)]] : []));
  for (const [name, source] of new Map([...installed, ...packed])) {
    for (const file of readdirSync(source).filter((file) => /^(licen[cs]e|copying)/i.test(file))) {
      cpSync(`${source}/${file}`, `${folder}/peers/${name}/${file}`);
    }
  }
}

/**
 * Writes the page that runs the benchmark in a visitor's browser. `folder` must lie beside copies of `dist` and
 * `demo`. Call it from the repository's root.
 */
export function writeBenchmarkPage(folder) {
  installPackages('bench');
  mkdirSync(folder, { recursive: true });
  for (const file of ['index.html', 'style.css']) cpSync(`bench/visitor/${file}`, `${folder}/${file}`);
  bundle('bench/visitor/main.js', `${folder}/main.js`, { define: { PROBE: JSON.stringify(readProbe()) } });
  writeCode(visitorRows, folder);
  copyLicences(folder);
}
