import { createReadStream, existsSync } from 'node:fs';
import { join, normalize } from 'node:path';
import { buffer } from 'node:stream/consumers';

/**
 * Serves what tests have PUT under /fixtures/, in the way that each asked for. See `serve` in ../fixtures.js.
 * POST releases a held file, and gives how often the file has been fetched.
 */
export function fixtureFiles() {
  const files = new Map();
  return async (context, next) => {
    if (!context.path.startsWith('/fixtures/')) return next();
    const path = decodeURIComponent(context.path);
    if (context.method === 'PUT') {
      const file = { body: await buffer(context.req), fetches: 0, ...JSON.parse(context.get('x-options')) };
      if (file.hold) file.released = new Promise((resolve) => (file.release = resolve));
      files.set(path, file);
      context.status = 204;
      return;
    }
    const file = files.get(path);
    if (!file || (file.query && context.method === 'GET' && file.query !== context.querystring)) {
      context.status = file ? 403 : 404;
      return;
    }
    if (context.method === 'POST') {
      if (context.query.release) file.release();
      context.body = String(file.fetches);
      return;
    }

    file.fetches++;
    const { body, status = 200, headers, hold, cut, noLength } = file;
    const { res: response } = context;
    context.respond = false;
    const length = noLength ? {} : { 'content-length': body.length };
    response.writeHead(status, { 'cache-control': 'no-store', ...length, ...headers });
    const half = hold || cut ? body.length >> 1 : 0;
    await new Promise((resolve) => response.write(body.subarray(0, half), resolve));
    await file.released;
    if (cut) response.destroy();
    else response.end(body.subarray(half));
  };
}

/** Serves the corpus, which lies outside the project, under /corpus/. */
export function corpusFiles(folder = process.env.CORPUS ?? '../shared/corpus') {
  return (context, next) => {
    if (!context.path.startsWith('/corpus/')) return next();
    const file = join(folder, normalize(decodeURIComponent(context.path.slice('/corpus'.length))));
    context.respond = false;
    if (existsSync(file)) createReadStream(file).pipe(context.res.writeHead(200));
    else context.res.writeHead(404).end();
  };
}
