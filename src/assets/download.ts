import { concatenate, readChunks } from '../formats/bytes.js';
import { checkLimit } from '../formats/limit.js';
import { MAX_FILE_BYTES } from '../scene/limits.js';
import { failure } from '../scene/problems.js';

export interface DownloadOptions {
  withCredentials?: boolean;
  signal?: AbortSignal;
  /** Called with what each step adds to the bytes received and to the bytes expected. */
  onBytes?: (received: number, expected: number) => void;
}

/** A file that is read once, from start to end, as it arrives. */
export interface ByteSource {
  /** The file's name, for messages and as a hint at its format. */
  name: string;
  /** At least the first `HEAD_BYTES`, or the whole of a shorter file. `read` gives these bytes too. */
  head: Uint8Array;
  /** Only a hint, and 0 when unknown: servers leave the length out, or give the compressed one. */
  sizeHint: number;
  read(): Promise<Uint8Array | undefined>;
}

const HEAD_BYTES = 4096;

/** The last part of a URL's path. Never the query, which may hold a signature. */
export function fileName(url: string): string {
  if (/^(data|blob):/.test(url)) return 'The file';
  const name = url.split(/[?#]/)[0].replace(/\/$/, '').split('/').pop()!;
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

export const readBytes = async (source: ByteSource): Promise<Uint8Array<ArrayBuffer>> =>
  concatenate(await readChunks(source));

/** Servers answer 200 with all sorts of things that are not the file. */
function checkContent(name: string, head: Uint8Array): void {
  const start = new TextDecoder().decode(head.subarray(0, 512));
  if (!head.length) throw failure('format', `${name} is empty.`);
  const markup = start.replace(/<\?xml[^>]*>|<!--[^]*?-->/g, '');
  if (/^\s*<(!doctype html|html|head|body|meta|script|title|h1|div|br)\b/i.test(markup)) {
    throw failure('format', `The URL of ${name} gave a web page (HTML), not the file. Link to the file itself.`);
  }
  if (start.startsWith('version https://git-lfs')) {
    throw failure('format', `${name} is a Git LFS pointer, not the file. Run "git lfs pull" and upload it again.`);
  }
}

/** For a failed `import()`. */
export const unreachable = (): never => {
  throw failure('network', 'A part of gl-elements could not be fetched: its "chunks" folder must stay beside it.');
};

export async function openStream(
  name: string,
  stream: ReadableStream<Uint8Array>,
  sizeHint: number,
  { onBytes, signal }: DownloadOptions = {},
): Promise<ByteSource> {
  const checkSize = (bytes: number) => checkLimit(bytes / 2 ** 30, MAX_FILE_BYTES / 2 ** 30, 'GiB', name);
  checkSize(sizeHint);
  onBytes?.(0, sizeHint);
  const reader = stream.getReader();
  let received = 0;
  const next = async () => {
    signal?.throwIfAborted();
    const { value } = await reader.read().catch((error) => {
      throw typeof error.code === 'string' ? error : failure('network', `The download of ${name} was cut off.`);
    });
    if (!value) return;
    checkSize((received += value.length));
    onBytes?.(value.length, 0);
    return value;
  };
  const early: Uint8Array[] = [];
  for (let chunk; received < HEAD_BYTES && (chunk = await next());) early.push(chunk);
  const head = concatenate(early.map((chunk) => chunk.subarray(0, HEAD_BYTES)));
  checkContent(name, head);
  return { name, head, sizeHint, read: async () => early.shift() ?? next() };
}

function whyUnreachable(url: URL): string {
  if (url.protocol === 'file:')
    return 'Browsers load no files from a page opened from disk (file://): use a web server.';
  if (url.origin === location.origin) return 'Check the connection and the server.';
  return `${url.host} is unreachable, or does not allow this site to read it (CORS: Access-Control-Allow-Origin).`;
}

export type Send = (url: URL, request: RequestInit) => Promise<Response>;

/** Starts a download. Rejects with a `Failure` that says what a site owner should check. */
export async function download(
  address: string,
  options: DownloadOptions = {},
  send: Send = fetch,
): Promise<ByteSource & { url: string }> {
  const name = fileName(address);
  let url: URL;
  try {
    url = new URL(address, document.baseURI);
  } catch {
    throw failure('network', `"${address}" is not a valid URL.`);
  }
  const request: RequestInit = {
    signal: options.signal,
    credentials: options.withCredentials ? 'include' : 'same-origin',
  };
  const response = await send(url, request)
    // The cache may hold a copy without CORS headers, which an <img> fetched.
    .catch(() => send(url, { ...request, cache: 'reload' }))
    .catch((error) => {
      if (typeof error.code === 'string') throw error;
      throw failure('network', `${name} could not be fetched. ${whyUnreachable(url)}`);
    });
  if (!response.ok) {
    const advice = response.status === 404 ? 'was not found: check its URL' : 'was refused by the server';
    throw failure('network', `${name} ${advice} (HTTP ${response.status}).`);
  }
  const size = Number(response.headers.get('content-length')) || 0;
  const source = await openStream(name, response.body ?? new Blob().stream(), size, options);
  return { ...source, url: response.url || url.href };
}
