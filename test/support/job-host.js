import concave from '../../src/formats/mesh/concave.kernel.ts';

/** A host that feeds a job `content` (text or bytes) in pieces of `chunkSize`. */
export function hostFor(content = '', chunkSize = Infinity) {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : new Uint8Array(content);
  let offset = 0;
  return {
    read: async () => (offset < bytes.length ? bytes.slice(offset, (offset += chunkSize)) : undefined),
    ask: (outlines) => concave()(outlines, hostFor()),
    breathe() {},
  };
}
