import '../../dist/browser/gl-elements.js';
import { serve } from './fixtures.js';

const EVENTS = ['load', 'progress', 'error', 'warning', 'pick', 'pick-miss', 'hover', 'camera-change', 'finished'];
const heard = new WeakMap();
const mounted = [];

const style = document.head.appendChild(document.createElement('style'));
style.textContent = `
  body { margin: 0; background: white }
  :where(.mount :is(gl-model-viewer, gl-scene, gl-particles, gl-water, gl-skybox)) { width: 100px; height: 100px }
  .mount ::part(hint) { visibility: hidden }`;

export function unmountAll() {
  for (const container of mounted.splice(0)) container.remove();
  scrollTo(0, 0);
}

afterEach(unmountAll);

/** Puts markup in the page until the test ends, and gives its first element. Views are 100 × 100 unless styled. */
export function mount(markup) {
  const container = Object.assign(document.createElement('div'), { className: 'mount' });
  const events = [];
  heard.set(container, events);
  // Chromium forgets the target of a `load` event once it has been dispatched.
  const record = ({ type, target, detail }) => detail !== undefined && events.push({ type, target, detail });
  for (const type of [...EVENTS, 'context-lost', 'context-restored']) {
    container.addEventListener(type, record, { capture: true });
  }
  container.innerHTML = markup;
  mounted.push(document.body.appendChild(container));
  return container.firstElementChild;
}

/** Mounts a view, and waits for its picture. */
export async function show(markup) {
  const view = mount(markup);
  await view.drawComplete;
  return view;
}

/** Serves files, and shows the first in a viewer. */
export const showModel = async (files, attributes = '') =>
  show(`<gl-model-viewer src="${await serve(files)}" ${attributes}></gl-model-viewer>`);

/** The events of a type that have been fired so far on a mounted element or inside it. */
export const eventsOf = (element, type) =>
  heard.get(element.closest('.mount')).filter((event) => event.type === type && element.contains(event.target));

export const detailsOf = (element, type) => eventsOf(element, type).map((event) => event.detail);

export const nextEvent = (element, type) =>
  new Promise((resolve) => element.addEventListener(type, resolve, { once: true }));

/** A part of a view's HUD, or `null`. */
export const partOf = (view, name) => view.shadowRoot.querySelector(`[part~="${name}"]`);

export async function frames(count = 1) {
  while (count--) await new Promise(requestAnimationFrame);
}

/** Waits for something to become true. The test's own time limit ends a wait in vain. */
export async function until(condition) {
  while (!(await condition())) await new Promise((resolve) => setTimeout(resolve, 10));
}

/** Waits until a view has stopped drawing. */
export async function atRest(view) {
  for (let drawn; drawn !== view.stats.frames;) {
    drawn = view.stats.frames;
    await frames(4);
  }
}
