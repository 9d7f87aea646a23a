// A `*.kernel.ts` file's default export must give, as its text, a whole program that `assets/workers.ts` can hand to a
// worker. The same function runs on the page, so a build holds one copy for both.
import { rollup } from 'rollup';
import { decoderModule, decoderName } from './decoders.js';

const isKernel = (id) => id.endsWith('.kernel.ts');
const bundled = new Map();

async function bundleKernel(input, plugins) {
  const bundle = await rollup({ input, plugins });
  const { output } = await bundle.generate({ format: 'iife', name: 'kernel', generatedCode: 'es2015' });
  return `export default function () { ${output[0].code}; return kernel(); }`;
}

/** For modules: each kernel has its imports inside its function, so a page downloads only what its own jobs need. */
export const separateKernels = (compile) => ({
  name: 'separate-kernels',
  async load(id) {
    if (!isKernel(id)) return;
    if (decoderName(id)) return { code: await decoderModule(decoderName(id)), moduleSideEffects: 'no-treeshake' };
    if (!bundled.has(id)) bundled.set(id, bundleKernel(id, compile()));
    return bundled.get(id);
  },
});

const declaredNames = ({ body }) =>
  body.flatMap(({ declarations, id }) => declarations?.map(({ id }) => id.name) ?? id?.name ?? []);

/**
 * For the classic script, which has every kernel: all the modules that kernels reach move into one function. The page
 * calls it once and takes what it uses from there, and each kernel's text is that function's. Needs `indent: false`.
 */
export const joinedKernels = {
  name: 'joined-kernels',
  transform: (code, id) =>
    isKernel(id) ? `${code.replace('export default', 'const $kernel =')}\nexport default $kernel;` : null,
  renderChunk(code, { modules }) {
    const reached = new Set(Object.keys(modules).filter(isKernel));
    for (const id of reached) for (const imported of this.getModuleInfo(id).importedIds) reached.add(imported);
    const moved = Object.keys(modules).flatMap((id) => (reached.has(id) && modules[id].code) || []);
    for (const text of moved) {
      if (code.split(text).length !== 2) this.error(`A kernel's module is not in the script exactly once: ${text}`);
      code = code.replace(text, '');
    }
    const inner = moved.join('\n');
    const words = new Set(code.match(/(?<![\w$]|[^.]\.)[\w$]+/g));
    const used = declaredNames(this.parse(inner)).filter((name) => words.has(name));
    const kernels = used.filter((name) => name.startsWith('$kernel'));
    const names = [...new Set([...kernels, ...used])];
    const joined = `function $kernels() { ${inner}; return [${names}]; }
      const [${names}] = $kernels();
      [${kernels}].forEach((kernel, index) => (kernel.toString = () => \`(\${$kernels})()[\${index}]\`));`;
    return code.replace("'use strict';", (strict) => strict + joined);
  },
};
