export type Mount = (root: HTMLElement, hydrate: boolean) => unknown;

/** With `?late` the tags are defined only after the app has rendered them. */
export async function start(mount: Mount): Promise<void> {
  const root = document.getElementById('root')!;
  if (location.search !== '?late') await import('gl-elements');
  await mount(root, root.hasChildNodes());
  await import('gl-elements');
  document.body.className = 'ready';
}
