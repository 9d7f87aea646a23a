import { bytesOfLetters, readChunks } from '../formats/bytes.js';
import type { Companion, Companions } from '../formats/companions.js';
import { byteBudget, checkLimit } from '../formats/limit.js';
import { failure, type Failure } from '../scene/problems.js';
import { download, fileName, type DownloadOptions, type Send } from './download.js';
import { baseName, finderOf, plainPath } from './paths.js';

export interface CompanionOptions extends DownloadOptions {
  /** Absolute URLs to use for companions, by name. */
  resources: [name: string, url: string][];
  /** Origins that a file may refer to, besides its own and the page's. */
  allowOrigins: string[];
  /** The absolute URL of a material library, to use instead of an OBJ's own. */
  mtl?: string;
}

const MAX_COMPANIONS = 10_000;
const HAS_SCHEME = /^(?!file:)[a-z][a-z\d+.-]+:|^\/\//i;
const ON_A_DISK = /^(file:|[a-z]:|\/(users|home|volumes)\/)/i;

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
  return new Blob([bytesOfLetters(/;base64$/i.test(uri.slice(0, comma)) ? atob(text) : text)]);
}

/**
 * Fetches what a file refers to. A script cannot see where a redirect leads before it is followed, so one is followed
 * only where the browser keeps it on the page's origin or, if the page lists `others`, without cookies.
 */
function guardRedirects(origins: string[], others: boolean): Send {
  return async (url, request) => {
    const first = await fetch(url, { ...request, redirect: 'manual' });
    if (first.type !== 'opaqueredirect') return first;
    const attempt = (terms: RequestInit) => fetch(url, { ...request, ...terms }).catch(() => {});
    const followed = (await attempt({ mode: 'same-origin' })) ?? (others && (await attempt({ credentials: 'omit' })));
    if (followed && origins.includes(new URL(followed.url).origin)) return followed;
    if (followed) followed.body?.cancel();
    throw failure('network', `${fileName(url.href)} redirects: list the site that it leads to in allow-origins.`);
  };
}

/** Finds one model's companions on the web. `modelUrl` is absent for a file from a visitor's disk. */
export function webCompanions(modelUrl: string | undefined, options: CompanionOptions): Companions {
  const findGiven = finderOf(options.resources);
  const spend = byteBudget('of companion files');
  let count = 0;
  const onBytes = (received: number, expected: number) => {
    spend(received);
    options.onBytes?.(received, expected);
  };

  function companionsOf(base: string | undefined, inherited: string[]): Companions {
    const origins = base ? [...inherited, new URL(base).origin] : inherited;

    async function fetchCompanion(url: string, send?: Send): Promise<Companion> {
      if (url.startsWith('data:')) return { blob: inlineBlob(url), companions: { open } };
      const source = await download(url, { ...options, onBytes }, send);
      return { blob: new Blob(await readChunks(source)), companions: companionsOf(source.url, origins) };
    }

    async function open(reference: string, kind: 'uri' | 'path'): Promise<Companion> {
      if (reference.startsWith('data:')) return fetchCompanion(reference);
      checkLimit(++count, MAX_COMPANIONS, 'companion files');
      const path = plainPath(reference, kind);
      // The page's own URLs may lead anywhere.
      const given = findGiven(path.split('?')[0])?.[1] ?? (reference === options.mtl && reference);
      if (given) return fetchCompanion(given);

      const urls = new Set(candidates(reference, kind).flatMap((candidate) => resolve(candidate, base) ?? []));
      let problem: Failure | undefined;
      for (const url of urls) {
        const { origin } = new URL(url);
        if (!origins.includes(origin) || origin === 'null') {
          throw failure('network', `${baseName(path)} is on another site (${origin}): list that in allow-origins.`);
        }
        try {
          return await fetchCompanion(url, guardRedirects(origins, options.allowOrigins.length > 0));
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

  return companionsOf(modelUrl, [location.origin, ...options.allowOrigins]);
}

function resolve(reference: string, base?: string): string | undefined {
  try {
    return new URL(reference, base).href;
  } catch {
    return undefined;
  }
}
