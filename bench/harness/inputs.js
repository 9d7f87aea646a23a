// The files that pages fetch. Each function gives a file's URL, and notes where the file comes from. A row needs the
// files whose URLs are in its pages.
const sources = new Map();

function register(url, source) {
  sources.set(url, { url, ...source });
  return url;
}

export const inputsIn = (text) => [...sources.values()].filter(({ url }) => text.includes(url));

export const demoFile = (name) => `../demo/assets/${name}`;

/** The corpus is not ours to publish, so a row that needs it stays off the visitors' page. */
export const corpusFile = (name) => register(`corpus/${name}`, { corpus: name });

/** A file or folder of an installed peer. */
export const peerFile = (path) => register(`peers/${path}`, { installed: path });

/** One file of a package that cannot be installed, as one with a git dependency cannot. */
export const packedFile = (name, version, file) =>
  register(`peers/${name}/${file}`, { packed: { name, version, file } });

/**
 * A file that is made on first use, in Node or in a visitor's browser. `generate` gives a list of strings and typed
 * arrays, or yields them. It is given the bytes of the file of the corpus that `corpus` names.
 */
export const generatedFile = (name, generate, corpus) => register(`files/${name}`, { generate, corpus });
