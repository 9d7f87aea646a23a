// Serves the contenders' pages, laid out as on the project's site.
import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { serveFolder } from '../../scripts/static-server.js';
import { oneTriangle } from './contenders.js';
import { CORPUS, writeCode, writeInputs } from './files.js';
import { pageOf } from './page.js';

const ROOT = '.cache/bench/site';
const FOLDER = `${ROOT}/benchmark`;
const LINKS = { dist: 'dist', demo: 'demo', 'benchmark/corpus': CORPUS };

export async function openSite(rows) {
  for (const path of ['benchmark/pages', ...Object.keys(LINKS)])
    rmSync(`${ROOT}/${path}`, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  for (const name of readdirSync(FOLDER)) if (name.endsWith('.html')) rmSync(`${FOLDER}/${name}`);
  for (const [path, target] of Object.entries(LINKS)) symlinkSync(resolve(target), `${ROOT}/${path}`, 'junction');
  writeCode([...rows, { ours: [oneTriangle], peers: [] }], FOLDER);

  const scripts = new Set();
  const onRequest = ({ path, status }) => status === 200 && /\.(m?js|wasm)$/.test(path) && scripts.add(path);
  const { origin, close } = await serveFolder(ROOT, { onRequest, port: 0 });
  return {
    close,
    prepare: (row) => writeInputs(row, FOLDER),
    urlOf(contender) {
      const html = pageOf(contender, { base: '.' });
      const path = `${createHash('sha1').update(html).digest('hex').slice(0, 12)}.html`;
      writeFileSync(`${FOLDER}/${path}`, html);
      return `${origin}/benchmark/${path}`;
    },
    forgetRequests: () => scripts.clear(),
    /** The gzipped size of every script that was fetched since `forgetRequests`. */
    scriptBytes: () => [...scripts].reduce((sum, path) => sum + gzipSync(readFileSync(ROOT + path)).length, 0),
  };
}
