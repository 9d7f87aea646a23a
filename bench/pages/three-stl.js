/* global bench */
import { Mesh, MeshPhongMaterial } from 'three';
import { STLLoader } from 'three/addons/loaders/STLLoader.js';
import { show } from './three-stage.js';

show(new STLLoader().loadAsync(bench.params.src).then((geometry) => new Mesh(geometry, new MeshPhongMaterial())));
