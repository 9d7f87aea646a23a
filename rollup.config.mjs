import { readdirSync, rmSync } from 'node:fs';
import { sharedChunks } from './scripts/build/chunks.js';
import { splitMatrices } from './scripts/build/matrices.js';
import { decodersBeside } from './scripts/build/decoders.js';
import { joinedKernels } from './scripts/build/kernels.js';
import { minifier, sourcePlugins } from './scripts/build/plugins.js';

/** QUICK makes only the browser modules, unminified, for demos and for work on tests. */
const quick = Boolean(process.env.QUICK);
const entries = readdirSync('src')
  .filter((name) => /^gl-.*\.ts$/.test(name))
  .map((name) => `src/${name}`);

const modules = (dir) => ({
  dir,
  format: 'es',
  chunkFileNames: 'chunks/[name]-[hash:7].js',
  generatedCode: 'es2015',
});

const browser = {
  input: entries,
  plugins: [splitMatrices, ...sourcePlugins()],
  output: { ...modules('dist/browser'), manualChunks: sharedChunks(), plugins: quick ? [] : [minifier] },
};

const library = {
  input: entries,
  external: [/^(lit|@lit\/reactive-element)($|\/)/, /^gl-matrix($|\/)/],
  plugins: sourcePlugins(),
  output: modules('dist/lib'),
};

const classic = {
  input: 'src/gl-elements.ts',
  plugins: [decodersBeside, splitMatrices, ...sourcePlugins(joinedKernels)],
  output: {
    file: 'dist/gl-elements.min.js',
    format: 'iife',
    name: 'GlElements',
    inlineDynamicImports: true,
    indent: false,
    generatedCode: 'es2015',
    plugins: [minifier],
  },
};

rmSync(quick ? 'dist/browser' : 'dist', { recursive: true, force: true });

export default quick ? browser : [browser, library, classic];
