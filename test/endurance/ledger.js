// Counts what a page holds. Import it before the library makes anything.
import { devtools } from '../support/browser.js';

const KINDS = [
  'Buffer',
  'Framebuffer',
  'Program',
  'Renderbuffer',
  'Sampler',
  'Shader',
  'Texture',
  'VertexArray',
  'Sync',
];
const { prototype } = WebGL2RenderingContext;
const objects = new Set();
const workers = new Set();

const watch = (owner, name, listener) => {
  const real = owner[name];
  owner[name] = function (...terms) {
    const result = real.apply(this, terms);
    listener(this, result, ...terms);
    return result;
  };
};

for (const kind of KINDS) {
  watch(
    prototype,
    kind === 'Sync' ? 'fenceSync' : `create${kind}`,
    (gl, made) => gl.isContextLost() || objects.add(made),
  );
  watch(prototype, `delete${kind}`, (_gl, _result, made) => objects.delete(made));
}
// A lost context takes all its objects with it.
watch(HTMLCanvasElement.prototype, 'getContext', (canvas, _context, kind) => {
  if (kind === 'webgl2') canvas.addEventListener('webglcontextlost', () => objects.clear());
});
watch(Worker.prototype, 'postMessage', (worker) => workers.add(worker));
watch(Worker.prototype, 'terminate', (worker) => workers.delete(worker));

export const liveCounts = () => ({ glObjects: objects.size, workers: workers.size });

/** After collecting garbage. */
export async function heldByPage() {
  await devtools('Performance.enable');
  for (let round = 0; round < 3; round++) await devtools('HeapProfiler.collectGarbage');
  const { metrics } = await devtools('Performance.getMetrics');
  const [listeners, nodes, heapBytes] = ['JSEventListeners', 'Nodes', 'JSHeapUsedSize'].map(
    (wanted) => metrics.find(({ name }) => name === wanted).value,
  );
  return { listeners, nodes, heapBytes };
}
