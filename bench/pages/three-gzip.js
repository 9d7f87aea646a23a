/* global bench */
import { Mesh, MeshPhongMaterial } from 'three';
import { STLLoader } from 'three/addons/loaders/STLLoader.js';
import { show } from './three-stage.js';

async function load() {
  const stream = (await fetch(bench.params.src)).body.pipeThrough(new DecompressionStream('gzip'));
  return new Mesh(new STLLoader().parse(await new Response(stream).arrayBuffer()), new MeshPhongMaterial());
}

show(load());
