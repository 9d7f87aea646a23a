// Loads contenders into an iframe.
/* global PROBE */
import { HEIGHT, inputsOf, pageOf, WIDTH } from '../harness/page.js';

const TIMEOUT_MS = 240_000;

/** Makes a row's generated files. Gives the pairs of each one's usual URL and the one that it has here. */
export async function generateInputs(row) {
  const pairs = [];
  for (const { url, generate } of inputsOf(row).filter((input) => input.generate)) {
    // The name stays at the end, for those who tell a format by it.
    pairs.push([url, `${URL.createObjectURL(new Blob([...(await generate())]))}#/${url}`]);
  }
  return pairs;
}

export function releaseInputs(pairs) {
  for (const [, url] of pairs) URL.revokeObjectURL(url.split('#')[0]);
}

function unlessStopped(promise, stopped) {
  const signal = AbortSignal.any([stopped, AbortSignal.timeout(TIMEOUT_MS)]);
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
    Promise.resolve(promise).then(resolve, reject);
  });
}

export async function openTab(contender, { stage, inputs, signal }) {
  const page = pageOf(contender, { base: new URL('.', document.baseURI), probe: PROBE });
  const html = inputs.reduce((text, [usual, here]) => text.replaceAll(usual, here), page);
  const src = URL.createObjectURL(new Blob([html], { type: 'text/html' }));
  const frame = Object.assign(document.createElement('iframe'), {
    src,
    width: WIDTH,
    height: HEIGHT,
    title: contender.name,
  });
  frame.style.scale = stage.clientWidth / WIDTH;

  // Pages that wait for their turn stay open, so the one at work is brought to the front.
  function call(hook, ...args) {
    for (const other of stage.children) other.style.opacity = other === frame ? 1 : 0;
    return unlessStopped(frame.contentWindow.bench[hook](...args), signal);
  }

  function close() {
    frame.remove();
    URL.revokeObjectURL(src);
  }
  try {
    const arrived = new Promise((resolve) => frame.addEventListener('load', resolve));
    stage.append(frame);
    await unlessStopped(arrived, signal);
    return { loaded: await call('loaded'), call, close };
  } catch (error) {
    close();
    throw error;
  }
}
