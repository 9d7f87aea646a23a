const lower = (name: string) => name.toLowerCase();

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** A reference as a plain path with forward slashes. */
export function plainPath(reference: string, kind: 'uri' | 'path'): string {
  try {
    if (kind === 'uri') reference = decodeURIComponent(reference);
  } catch {
    // A bare % was never encoded.
  }
  return reference.replace(/\\+/g, '/').normalize();
}

/** Gives a function that finds the first entry of a path: exactly, else without case, else by base name. */
export function finderOf<Entry extends [string, unknown]>(entries: Entry[]): (path: string) => Entry | undefined {
  const indexes = [String, lower, (name: string) => baseName(lower(name))].map((simplify) => {
    const index = new Map(entries.map((entry) => [simplify(plainPath(entry[0], 'path')), entry] as const).reverse());
    return (path: string) => index.get(simplify(path));
  });
  return (path) => indexes.map((find) => find(path)).find(Boolean);
}
