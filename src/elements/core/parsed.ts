/** Resolves when the browser has read all of the page's markup. A classic script runs tags as they are read. */
export const whenParsed = (): Promise<unknown> =>
  document.readyState === 'loading'
    ? new Promise((resolve) => document.addEventListener('readystatechange', resolve, { once: true }))
    : Promise.resolve();
