import type { Stage } from './stage.js';

/** Tags that any view may hold. One that the page's entry did not bring is imported when it is first seen. */
const CHILDREN: Record<string, () => Promise<unknown>> = {
  'gl-camera': () => import('../gl-camera/register.js'),
  'gl-group': () => import('../gl-group/register.js'),
  'gl-hotspot': () => import('../gl-hotspot/register.js'),
  'gl-light': () => import('../gl-light/register.js'),
  'gl-material': () => import('../gl-material/register.js'),
  'gl-mesh': () => import('../gl-mesh/register.js'),
  'gl-model': () => import('../gl-model/register.js'),
  'gl-particles': () => import('../gl-particles/register.js'),
  'gl-skybox': () => import('../gl-skybox/register.js'),
  'gl-water': () => import('../gl-water/register.js'),
};

/** Defines the tags that are inside an element. */
export function defineChildren(stage: Stage, holder: Element): void {
  for (const name in CHILDREN) {
    if (!customElements.get(name) && holder.getElementsByTagName(name)[0]) stage.track(CHILDREN[name]());
  }
}

/** Defines the tags that are in a view or are added to it, until `signal` aborts. */
export function watchChildren(stage: Stage, signal: AbortSignal): void {
  const { host } = stage;
  if (host.querySelector('slot'))
    stage.track(import('./slotted.js').then(({ watchSlots }) => watchSlots(stage, signal)));
  if (Object.keys(CHILDREN).every((name) => customElements.get(name))) return;
  const observer = new MutationObserver(() => defineChildren(stage, host));
  observer.observe(host, { childList: true, subtree: true });
  signal.addEventListener('abort', () => observer.disconnect());
  defineChildren(stage, host);
}
