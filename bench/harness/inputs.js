// An input is `{ url, prepare }`. `prepare` makes sure that the file is there, and says whether it is.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';

export const CORPUS_LINK = '.cache/bench/corpus';
const GENERATED = '.cache/bench/inputs';

export function corpusFile(name) {
  const path = `${CORPUS_LINK}/${name}`;
  return { url: `/${path}`, prepare: () => existsSync(path) };
}

/** A file that is made on first use from the pieces that `generate` yields, and kept under its name. */
export function generatedFile(name, generate) {
  const path = `${GENERATED}/${name}`;
  async function prepare() {
    if (existsSync(path)) return true;
    mkdirSync(GENERATED, { recursive: true });
    await writeFile(`${path}.part`, generate());
    renameSync(`${path}.part`, path);
    return true;
  }
  return { url: `/${path}`, prepare };
}

/** One file of a package that cannot be installed, as one with a git dependency cannot. */
export function packedFile(name, version, file) {
  const folder = `${GENERATED}/${name}-${version}`;
  const path = `${folder}/package/${file}`;
  function prepare() {
    if (existsSync(path)) return true;
    mkdirSync(folder, { recursive: true });
    execSync(`npm pack --silent ${name}@${version} && tar -xzf ${name}-${version}.tgz package/${file}`, {
      cwd: folder,
    });
    return true;
  }
  return { url: `/${path}`, prepare };
}
