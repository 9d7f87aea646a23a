import type { JobHost } from '../scene/job.js';

export function concatenate(chunks: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

export async function readChunks(source: Pick<JobHost, 'read'>): Promise<Uint8Array<ArrayBuffer>[]> {
  const chunks = [];
  for (let chunk; (chunk = await source.read());) chunks.push(chunk as Uint8Array<ArrayBuffer>);
  return chunks;
}

/** The bytes of text that has a character for each, as `atob` gives. */
export function bytesOfLetters(letters: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}
