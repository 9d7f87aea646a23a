import { context } from 'esbuild';

/**
 * Serves a folder to this machine only. Without a `port` it takes the first free one from 8000.
 * `onRequest` gets each request's `path` and `status`.
 */
export async function serveFolder(folder, { port, onRequest } = {}) {
  const server = await context({});
  const address = await server.serve({ servedir: folder, host: '127.0.0.1', port, onRequest });
  return { origin: `http://127.0.0.1:${address.port}`, close: () => server.dispose() };
}
