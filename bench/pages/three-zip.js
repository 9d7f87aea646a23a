/* global bench */
import { unzipSync } from 'three/addons/libs/fflate.module.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { show } from './three-stage.js';

async function load() {
  const [bytes] = Object.values(unzipSync(new Uint8Array(await (await fetch(bench.params.src)).arrayBuffer())));
  return new OBJLoader().parse(new TextDecoder().decode(bytes));
}

show(load());
