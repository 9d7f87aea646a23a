import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDER = dirname(fileURLToPath(import.meta.resolve('gl-matrix/esm/index.js')));
const IMPORT = /^import \{([^}]*)\} from 'gl-matrix';/m;

/**
 * A bundler keeps a module in one chunk, so every page would download all of gl-matrix that any page uses.
 * This makes each function a module of its own: a copy of its file, from which the rest is shaken out.
 */
export const splitMatrices = {
  name: 'split-matrices',
  resolveId: (source) => (source.startsWith(FOLDER) && source.includes('?') ? source : null),
  load(id) {
    if (!id.startsWith(FOLDER)) return;
    // Some functions are made by calling others, which rollup must be told that it may drop.
    const code = readFileSync(id.split('?')[0], 'utf8').replace(
      /^export var \w+ = (?=\(?function \(\) \{$)/gm,
      '$&/*#__PURE__*/',
    );
    return { code, moduleSideEffects: false };
  },
  transform(code) {
    const names = IMPORT.exec(code)?.[1].match(/\w+/g);
    if (!names) return;
    const imports = new Set();
    const direct = code
      .replace(IMPORT, '')
      .replace(new RegExp(`\\b(${names.join('|')})\\.(\\w+)`, 'g'), (_, file, name) => {
        imports.add(
          `import { ${name} as ${file}_${name} } from ${JSON.stringify(`${join(FOLDER, file)}.js?${name}`)};`,
        );
        return `${file}_${name}`;
      });
    return [...imports].join('') + direct;
  },
};
