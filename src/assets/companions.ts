import type { Companion, Companions } from '../formats/companions.js';
import { failure, type Failure } from '../scene/problems.js';
import { download, readChunks, type DownloadOptions } from './download.js';

export interface CompanionOptions extends DownloadOptions {
  /** Absolute URLs to use for companions, by name. */
  resources: [name: string, url: string][];
  /** Origins that a file may refer to, besides its own and the page's. */
  allowOrigins: string[];
}

const HAS_SCHEME = /^(?!file:)[a-z][a-z\d+.-]+:|^\/\//i;
const ON_A_DISK = /^(file:|[a-z]:|\/(users|home|volumes)\/)/i;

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

/** Matches exactly, then without case, then by base name. */
export function findNamed<Value>(entries: [string, Value][], path: string): [string, Value] | undefined {
  const lower = (name: string) => name.toLowerCase();
  for (const simplify of [String, lower, (name: string) => baseName(lower(name))]) {
    const found = entries.find(([name]) => simplify(plainPath(name, 'path')) === simplify(path));
    if (found) return found;
  }
}

/** The URLs at which a companion may be, the likeliest first. */
function candidates(reference: string, kind: 'uri' | 'path'): string[] {
  if (HAS_SCHEME.test(reference)) return [reference];
  const path = plainPath(reference, kind);
  const escape = (plain: string) => plain.replace(/[#?%:]/g, encodeURIComponent);
  const beside = escape(baseName(path));
  if (ON_A_DISK.test(path)) return [beside];
  // A URI is used as written, with any query that signs it.
  return kind === 'uri' ? [reference.replace(/\\/g, '/'), beside] : [escape(path), beside];
}

/** Not by `fetch`, which a strict page's policy forbids for these. */
function inlineBlob(uri: string): Blob {
  const comma = uri.indexOf(',');
  const text = unescape(uri.slice(comma + 1));
  const letters = /;base64$/i.test(uri.slice(0, comma)) ? atob(text) : text;
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return new Blob([bytes]);
}

/** Finds companions on the web. `base` is the URL of the file that names them, if it has one. */
export function webCompanions(base: string | undefined, options: CompanionOptions): Companions {
  const origins = [location.origin, ...options.allowOrigins, ...(base ? [new URL(base).origin] : [])];

  async function fetchCompanion(url: string): Promise<Companion> {
    if (url.startsWith('data:')) return { blob: inlineBlob(url), companions: { open } };
    const source = await download(url, options);
    const companions = webCompanions(source.url, { ...options, allowOrigins: origins });
    return { blob: new Blob(await readChunks(source)), companions };
  }

  async function open(reference: string, kind: 'uri' | 'path'): Promise<Companion> {
    if (reference.startsWith('data:')) return fetchCompanion(reference);
    const path = plainPath(reference, kind);
    const given = findNamed(options.resources, path.split('?')[0]);
    if (given) return fetchCompanion(given[1]);

    const urls = new Set(candidates(reference, kind).flatMap((candidate) => resolve(candidate, base) ?? []));
    let problem: Failure | undefined;
    for (const url of urls) {
      const { origin } = new URL(url);
      if (!origins.includes(origin) || origin === 'null') {
        throw failure('network', `${baseName(path)} is on another site (${origin}): list that in allow-origins.`);
      }
      try {
        return await fetchCompanion(url);
      } catch (error) {
        problem ??= error as Failure;
      }
    }
    problem ??= failure('network', `${baseName(path)} is missing.`);
    if (base?.includes('?')) problem.message += ' If its URL must be signed, give that in "resources", or use a GLB.';
    throw problem;
  }

  return { open };
}

function resolve(reference: string, base?: string): string | undefined {
  try {
    return new URL(reference, base).href;
  } catch {
    return undefined;
  }
}
