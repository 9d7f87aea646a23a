// Turns a contender into a page, and serves it.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { serveFolder } from '../../scripts/static-server.js';
import { CORPUS_LINK } from './inputs.js';
import { BACKGROUND } from './pictures.js';

const PAGES = '.cache/bench/pages';
const CORPUS = '../shared/corpus';

function save(extension, content) {
  const path = `${PAGES}/${createHash('sha1').update(content).digest('hex').slice(0, 12)}.${extension}`;
  writeFileSync(path, content);
  return `/${path}`;
}

/** A script of `bench/pages`, tree-shaken and minified as a site would ship it. */
function bundle(name) {
  const options = { entryPoints: [`bench/pages/${name}`], bundle: true, minify: true, format: 'esm', write: false };
  return save('js', buildSync({ ...options, legalComments: 'none' }).outputFiles[0].text);
}

function page({ head = '', body = '', script, params }) {
  const html = `<!doctype html>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width" />
    <link rel="icon" href="data:," />
    <style>
      body { margin: 0; overflow: hidden; background: rgb(${BACKGROUND}) }
      #view { display: block; width: 100vw; height: 100vh }
    </style>
    ${head}
    ${script ? `<script type="module" src="${bundle(script)}"></script>` : ''}
    <script>bench.params = ${JSON.stringify(params)}</script>
    <body>${body}</body>`;
  return save('html', html);
}

export async function openSite() {
  for (const path of [PAGES, CORPUS_LINK]) rmSync(path, { recursive: true, force: true });
  mkdirSync(PAGES, { recursive: true });
  if (existsSync(CORPUS)) symlinkSync(resolve(CORPUS), CORPUS_LINK, 'junction');

  const scripts = new Set();
  const onRequest = ({ path, status }) => status === 200 && /\.(m?js|wasm)$/.test(path) && scripts.add(path);
  const { origin, close } = await serveFolder('.', { onRequest });
  return {
    close,
    urlOf: (contender) => origin + page(contender),
    forgetRequests: () => scripts.clear(),
    /** The gzipped size of every script that was fetched since `forgetRequests`. */
    scriptBytes: () => [...scripts].reduce((sum, path) => sum + gzipSync(readFileSync(`.${path}`)).length, 0),
  };
}
