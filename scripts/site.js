// Writes the demo site to site/, ready for any static host. It needs a full build.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { writeBenchmarkPage } from '../bench/benchmark-page.js';

rmSync('site', { recursive: true, force: true });
cpSync('demo', 'site/demo', { recursive: true });
cpSync('dist', 'site/dist', { recursive: true, filter: (path) => !/^dist.(lib|types)/.test(path) });
for (const file of ['custom-elements.json', 'LICENSE', 'THIRD-PARTY-NOTICES.md']) cpSync(file, `site/${file}`);
await writeBenchmarkPage('site/benchmark');

// Links to what only the site has are hidden in a checkout.
const front = readFileSync('demo/index.html', 'utf8').replace(/\sdata-site-only\s+hidden/g, '');
writeFileSync('site/demo/index.html', front);
writeFileSync('site/index.html', front.replace('<head>', '<head><base href="demo/" />'));
