// The Draco, meshopt and Basis decoders: each is one file with its WebAssembly inside, which any bundler can carry.
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const FOLDER = fileURLToPath(new URL('../../src/assets/decoders/', import.meta.url));

const CREDITS = {
  basis: 'Basis Universal, copyright Binomial LLC, Apache License 2.0. Changed to run without eval.',
  draco: 'Draco, copyright The Draco Authors, Apache License 2.0.',
  meshopt: 'meshoptimizer, copyright Arseny Kapoulkine, MIT License.',
};

/** The decoder's name, if `id` is the path of a decoder's kernel. */
export const decoderName = (id) => id?.match(/decoders[\\/](\w+)\.kernel\.ts$/)?.[1];

/**
 * Basis's wrapper (Emscripten's embind) makes its glue from strings in two places, which a Content-Security-Policy
 * forbids. Each pair is such a place and a closure that does the same, in terms of the variables around it.
 */
const WITHOUT_EVAL = [
  [
    'newFunc(Function,args)(...closureArgs)',
    `function (...values) {
      const destructors = needsDestructorStack ? [] : null;
      const types = argTypes.slice(isClassMethodFunc ? 1 : 2);
      const wired = (isClassMethodFunc ? [this, ...values] : values).map((value, i) => types[i].toWireType(destructors, value));
      const result = cppInvokerFunc(cppTargetFunc, ...wired);
      if (destructors) runDestructors(destructors);
      else wired.forEach((value, i) => types[i].destructorFunction?.(value));
      if (returns) return argTypes[0].fromWireType(result);
    }`,
  ],
  [
    'newFunc(Function,params)(...args)',
    `(self, callee, destructors, pointer) => {
      const values = types.map((type) => type.readValueFromPointer((pointer += type.argPackAdvance) - type.argPackAdvance));
      const result = kind === 1 ? new callee(...values) : callee.call(...(kind === 0 ? [self] : []), ...values);
      if (!retType.isVoid) return emval_returnValue(retType, destructors, result);
    }`,
  ],
];

const wrappers = {
  name: 'wrappers',
  setup(bundler) {
    // The wrappers' paths for Node never run, but a user's bundler would try to follow them.
    bundler.onResolve({ filter: /^(node:)?(fs|path)$/ }, ({ path }) => ({ path, namespace: 'empty' }));
    bundler.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: '' }));
    bundler.onLoad({ filter: /basis_transcoder\.js$/ }, async ({ path }) => {
      let source = await readFile(path, 'utf8');
      for (const [generated, closure] of WITHOUT_EVAL) {
        if (!source.includes(generated)) throw new Error(`${path} has changed: it no longer has ${generated}`);
        source = source.replace(generated, closure);
      }
      return { contents: `${source.slice(0, source.indexOf("if (typeof exports === 'object'"))}export default BASIS;` };
    });
  },
};

async function bundle(name) {
  const absent = ['global', 'process', 'globalThis.process', 'define', '__filename', '__dirname'];
  const { outputFiles } = await build({
    entryPoints: [`${FOLDER}${name}.kernel.ts`],
    bundle: true,
    write: false,
    minify: true,
    format: 'iife',
    globalName: 'kernel',
    target: 'es2020',
    loader: { '.wasm': 'base64' },
    define: Object.fromEntries(absent.map((global) => [global, 'undefined'])),
    plugins: [wrappers],
    logLevel: 'error',
  });
  const program = `${outputFiles[0].text}return kernel.default()`;
  return `export default function(){/*! ${CREDITS[name]} See THIRD-PARTY-NOTICES.md in gl-elements. */${program}}\n`;
}

const bundled = new Map();

/** A decoder's module, already minified. Like any kernel's, its default function is a whole program. */
export function decoderModule(name) {
  if (!bundled.has(name)) bundled.set(name, bundle(name));
  return bundled.get(name);
}

/** For the classic script: puts the decoders beside it, and has it import them from there. */
export const decodersBeside = {
  name: 'decoders-beside',
  async resolveDynamicImport(source, importer) {
    const name = basename(importer) === 'decoders.ts' && source.match(/(\w+)\.kernel\.js$/)[1];
    if (!name) return;
    const fileName = `gl-elements-${name}.js`;
    this.emitFile({ type: 'asset', fileName, source: await decoderModule(name) });
    return { id: fileName, external: true };
  },
  renderDynamicImport: ({ moduleId }) =>
    basename(moduleId) === 'decoders.ts' ? { left: 'import(decoderUrl(', right: '))' } : null,
  // `currentScript` is known only while the script first runs, and a page's <img name="currentScript"> would hide it.
  intro: `const scriptUrl = globalThis.document && Reflect.get(Document.prototype, 'currentScript', document)?.src;
const decoderUrl = (name) => {
  const folder = document.querySelector('script[data-gl-decoders]')?.dataset.glDecoders;
  return new URL(name + (scriptUrl?.match(/[?]ver=[^&#]*/) ?? ''), new URL(folder?.replace(/[^/]$/, '$&/') ?? scriptUrl ?? '', document.baseURI)).href;
};`,
};
