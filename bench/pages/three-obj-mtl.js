/* global bench */
import { MTLLoader } from 'three/addons/loaders/MTLLoader.js';
import { OBJLoader } from 'three/addons/loaders/OBJLoader.js';
import { show } from './three-stage.js';

const { src } = bench.params;
const files = [new MTLLoader().loadAsync(src.replace(/obj$/, 'mtl')), fetch(src).then((response) => response.text())];
show(Promise.all(files).then(([materials, text]) => new OBJLoader().setMaterials(materials).parse(text)));
