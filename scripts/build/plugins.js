import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import commonjs from '@rollup/plugin-commonjs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { transform } from 'esbuild';
import { minify } from 'terser';
import { decoderName } from './decoders.js';
import { separateKernels } from './kernels.js';

/** Safari 15 is the first with WebGL2. */
const TARGET = 'es2022';

/** WebGL's constants by name, from TypeScript's own list. As numbers they are smaller, and need no look-up. */
const DOM_TYPES = readFileSync(new URL(import.meta.resolve('typescript/lib/lib.dom.d.ts')), 'utf8');
const WEBGL = Object.fromEntries(
  [...DOM_TYPES.matchAll(/readonly ([A-Z\d_]+): (0x\w+);/g)].map((match) => match.slice(1)),
);
const inlineConstants = (code) =>
  code.replace(/(?:\bgpu\.|(?<![.\w]))gl\.([A-Z\d_]+)\b/g, (text, name) => WEBGL[name] ?? text);

const typescript = {
  name: 'typescript',
  resolveId(source, importer) {
    if (importer?.endsWith('.ts') && /^\..*\.js$/.test(source)) {
      return this.resolve(source.replace(/js$/, 'ts'), importer);
    }
  },
  async transform(code, id) {
    if (!id.endsWith('.ts') || decoderName(id)) return;
    const tsconfigRaw = { compilerOptions: { verbatimModuleSyntax: true } };
    return (await transform(inlineConstants(code), { loader: 'ts', target: TARGET, sourcefile: id, tsconfigRaw })).code;
  },
};

function minifyGlsl(source) {
  const lines = source.replace(/\/\*[^]*?\*\/|\/\/.*/g, '').split('\n');
  const squeeze = (line) =>
    line
      .replace(/\s*([=*/,;(){}[\]<>?:&|!])\s*/g, '$1')
      .replace(/(?<![+-]) ([+-]) (?![+-])/g, '$1')
      .replace(/\b(\d+)\.0\b/g, '$1.')
      .replace(/\b0\.(\d)/g, '.$1');
  // Directives need lines of their own, and their spaces mean something.
  const joined = lines
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => (line.startsWith('#') ? `\n${line}\n` : squeeze(line).replace(/[\w.+-]$/, '$& ')));
  return `${joined.join('')}\n`.replace(/\n+/g, '\n');
}

/** `.glsl` and `.css` files import as minified text. */
const assets = {
  name: 'assets',
  async load(id) {
    const asModule = (text) => `export default ${JSON.stringify(text)};`;
    if (id.endsWith('.glsl')) return asModule(minifyGlsl(await readFile(id, 'utf8')));
    if (id.endsWith('.css')) {
      return asModule((await transform(await readFile(id, 'utf8'), { loader: 'css', minify: true })).code.trim());
    }
  },
};

const compile = () => [typescript, assets, nodeResolve({ browser: true }), commonjs({ ignore: ['fs', 'path'] })];

export const sourcePlugins = (kernels = separateKernels(compile)) => [kernels, ...compile()];

export const minifier = {
  name: 'minifier',
  async renderChunk(code, { facadeModuleId }, { format }) {
    if (decoderName(facadeModuleId)) return;
    const options = {
      module: format === 'es',
      ecma: 2020,
      compress: { passes: 2, unsafe_arrows: true, pure_getters: true },
      format: { comments: false },
    };
    return (await minify(code, options)).code;
  },
};
